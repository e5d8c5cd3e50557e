"""torch without its headers, tests, tools and source text. A CUDA build keeps every NVIDIA library."""

import re
from importlib import metadata
from pathlib import Path

from contents import TORCH_UNUSED, dependencies, modules_of, placed

SITE = Path(str(metadata.distribution("torch").locate_file("")))
TORCH = SITE / "torch"
LIBRARY = re.compile(r"\.(dll|dylib|so(\.\d+)*)$")
FOR_TESTS = re.compile(r"_test\.|backend_with_compiler|aoti_custom_ops")
# Modules that read their own source as they are imported.
INTROSPECTIVE = re.compile(
    rb"install_config_module\(|@[\w.]*_overload|_overload as |@torch\.jit\.(script|interface)"
)

# torch imports many of its modules by name, so all the rest are taken.
modules = {
    name: path
    for name, path in modules_of(TORCH)
    if not any(f"{name}.".startswith(f"{unused}.") for unused in (*TORCH_UNUSED, "torch.testing._internal"))
}
hiddenimports = list(modules)
warn_on_missing_hiddenimports = False
datas = [placed(path, SITE) for path in modules.values() if INTROSPECTIVE.search(path.read_bytes())]

libraries = [path for path in TORCH.glob("lib/*") if not FOR_TESTS.search(path.name)]
for name, distribution in dependencies("torch").items():
    if name.startswith("nvidia-"):  # Some are opened by name at run time, so nothing links to them.
        libraries += [SITE / file for file in distribution.files or ()]
binaries = [placed(path, SITE) for path in libraries if LIBRARY.search(path.name)]
binaries += [placed(path, SITE) for path in TORCH.glob("bin/torch_shm_manager")]  # Its absence is an error.
