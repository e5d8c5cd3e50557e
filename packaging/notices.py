"""Gather the licence of everything in the app, by tracing each of its files to the package it came from."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from contents import LIGHT, PACKAGES, PROJECT, REQUIREMENTS, ROOT, dependencies

QT_NOTICES = ROOT / "packaging" / "licences"
LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|third-party-programs\.txt", re.IGNORECASE)
# For each package manager: how to ask whose a file is, and where that package's licence lies.
MANAGERS = (
    (("dpkg-query", "--search"), "/usr/share/doc/{}/copyright"),
    (("rpm", "--query", "--queryformat=%{NAME}", "--file"), "/usr/share/licenses/{}/*"),
    (("pacman", "--query", "--quiet", "--owns"), "/usr/share/licenses/{}/*"),
)


def write_notices(sources: Iterable[str], folder: Path) -> None:
    """One text file for each package, and an index. `sources` are the files that the app is made from."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(QT_NOTICES, folder, ignore=shutil.ignore_patterns("*.sh"))
    files = {Path(os.path.normpath(source)) for source in sources}
    texts = {f"Python-{platform.python_version()}": _python_licence()}
    # PyInstaller's start-up code is in the programs, and Intel's maths library is inside torch.
    for distribution in dependencies(*REQUIREMENTS, *PROJECT["optional-dependencies"]["app"]).values():
        own = {Path(os.path.normpath(str(file.locate()))) for file in distribution.files or ()}
        if own & files or (distribution.name == "onemkl-license" and not LIGHT):
            texts[f"{distribution.name}-{distribution.version}"] = _licences_of(distribution)
        files -= own
    libraries: dict[str, list[str]] = defaultdict(list)
    for path in sorted(files):
        if sys.platform == "linux" and re.fullmatch(r"lib(?!python).*\.so[.\d]*", path.name):
            package, found = _system_package(path)
            texts[package] = found
            texts |= {f"common-{text.name}": [text] for text in _common_texts(found)}
            libraries[package].append(path.name)

    index = ["Xiezi is built from these packages. Each one's terms are in the file that bears its name.", ""]
    for name in sorted(texts, key=str.lower):
        if not texts[name]:
            print(
                f"No licence text was found for {name}. Add it before you give out the app.", file=sys.stderr
            )
        bodies = (f"==== {path.name}\n\n{path.read_text('utf-8', 'replace')}\n" for path in texts[name])
        (folder / f"{name}.txt").write_text("\n".join(dict.fromkeys(bodies)), "utf-8")
        if not name.startswith("common-"):
            index.append(f"{name}: {', '.join(libraries[name])}" if name in libraries else name)
    if libraries:
        index += [
            "",
            f"The libraries listed are unchanged from {platform.freedesktop_os_release()['PRETTY_NAME']},",
            "which publishes their source code under the same package names. A licence that is said",
            "to be in /usr/share/common-licenses is here, with common- before its name.",
        ]
    (folder / "INDEX.txt").write_text("\n".join(index) + "\n", "utf-8")


def _licences_of(distribution: metadata.Distribution) -> list[Path]:
    if distribution.name.lower().startswith(("pyside6", "shiboken6")):  # Their wheels carry none.
        shipped = PACKAGES[-1] / "licences"
        return [QT_NOTICES / "Qt-NOTICE.txt", shipped / "LGPL-3.0.txt", shipped / "GPL-3.0.txt"]
    return [
        Path(str(file.locate()))
        for file in distribution.files or ()
        if file.suffix not in (".py", ".pyc", ".pyi")
        and (LICENCE_NAME.search(file.name) or file.parts[1:2] == ("licenses",))
    ]


def _python_licence() -> list[Path]:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    return [path for path in places if path.exists()]


def _system_package(library: Path) -> tuple[str, list[Path]]:
    """The package that a library is from, and its licence."""
    real = library.resolve()
    for command, pattern in MANAGERS:
        for path in (str(real), str(real).removeprefix("/usr")) if shutil.which(command[0]) else ():
            answer = subprocess.run([*command, path], capture_output=True, text=True)
            if answer.returncode == 0:
                package = answer.stdout.strip().splitlines()[-1].partition(":")[0]
                return package, sorted(filter(Path.is_file, Path("/").glob(pattern.format(package)[1:])))
    return library.name, []


def _common_texts(texts: list[Path]) -> list[Path]:
    """Debian's packages refer to one shared copy of each well-known licence."""
    words = "".join(text.read_text("utf-8", "replace") for text in texts)
    return [*filter(Path.is_file, map(Path, re.findall(r"/usr/share/common-licenses/[\w.-]*\w", words)))]
