"""Where the packaged app begins. It is the command line when it is called `xiezi`, and otherwise the pad."""

import multiprocessing
import os
import sys
from pathlib import Path


def restore_environment() -> None:
    """PyInstaller points it at the app's libraries, on which a browser or editor that we open would crash.

    The loader has read its variable by now, and Qt finds its plug-ins without one.
    """
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
    for name in list(os.environ):
        # With no _PYI_ variables, a further copy of the app sets itself up anew.
        if name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH") or name.startswith("_PYI_"):
            del os.environ[name]


if __name__ == "__main__":
    multiprocessing.freeze_support()
    restore_environment()
    if Path(sys.argv[0]).stem.lower() == "xiezi":
        import xiezi.cli

        xiezi.cli.main()
    else:
        import xiezi_desktop.app

        sys.exit(xiezi_desktop.app.main())
