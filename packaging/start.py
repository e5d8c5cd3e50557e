"""Where the packaged app begins. It is the command line when it is called `xiezi`, and otherwise the pad."""

import multiprocessing
import os
import sys
from pathlib import Path
from types import ModuleType


def restore_environment() -> None:
    """PyInstaller points it at the app's libraries, on which a browser or editor that we open would crash.

    Linux's loader has read its variable by now.
    """
    if sys.platform == "linux":
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH"):  # Only the app's own plug-ins suit its Qt.
            os.environ.pop(name, None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]  # Without these, a further copy of the app sets itself up anew.


if __name__ == "__main__":
    # The app has no scipy.special. ndimage imports it, but only for `rotate`, which nothing here calls.
    sys.modules["scipy.special"] = ModuleType("scipy.special")
    multiprocessing.freeze_support()
    restore_environment()
    if Path(sys.argv[0]).stem.lower() == "xiezi":
        import xiezi.cli

        xiezi.cli.main()
    else:
        import xiezi_desktop.app

        sys.exit(xiezi_desktop.app.main())
