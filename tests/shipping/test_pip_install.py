"""The wheel, the sdist and a git URL, each installed by pip into a new environment outside the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from desktop.displays import until
from inks import json_lines, records, write_jsonl
from xiezi import __version__

ROOT = Path(__file__).parents[2]
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="lends the dependencies by symbolic links"),
]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(folder, *options):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, *options, ROOT)
    return next(folder.glob("*.whl"))


class Environment:
    """It has only the dependencies that pyproject.toml declares, which are lent rather than downloaded."""

    def __init__(self, folder, *tools):
        from contents import REQUIREMENTS, dependencies

        venv.create(folder, symlinks=True)
        self.folder, self.site = folder, Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        self.env = {"HOME": str(folder), "PATH": os.defpath, "QT_QPA_PLATFORM": "offscreen"}
        self.env |= {"XIEZI_HOME": str(folder / "home"), "OMP_NUM_THREADS": "1"}
        for distribution in dependencies(*REQUIREMENTS, *tools).values():
            for name in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
                if not (self.site / name).exists():
                    (self.site / name).symlink_to(distribution.locate_file(name))

    def install(self, *what):
        pip = (sys.executable, "-m", "pip", "--python", self.folder / "bin" / "python")
        run(*pip, "install", "--no-index", "--no-compile", *what, cwd=self.folder)

    def run(self, program, *arguments):
        return run(self.folder / "bin" / program, *arguments, cwd=self.folder, env=self.env)

    def files(self):
        paths = (path for path in self.site.glob("xiezi*/**/*") if path.is_file())
        return {path.relative_to(self.site).as_posix() for path in paths}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build(tmp_path_factory.mktemp("wheel"), "--wheel")


def test_the_sdist_builds_the_same_wheel(wheel, tmp_path):
    assert wheel.name == f"xiezi-{__version__}-py3-none-any.whl"
    assert build(tmp_path).read_bytes() == wheel.read_bytes()  # By default, build goes by way of the sdist.


def test_the_wheel_gives_both_commands_and_their_resources(wheel, tmp_path):
    from contents import PACKAGES, own_data

    place = Environment(tmp_path)
    place.install(wheel)
    assert {f"{folder}/{Path(source).name}" for source, folder in own_data()} <= place.files()
    assert {package.name for package in PACKAGES} <= {name.split("/")[0] for name in place.files()}
    write_jsonl(tmp_path / "ink.jsonl", records("山水火"))
    scores = json_lines(place.run("xiezi", "evaluate", "ink.jsonl", "--report", "report.html", "--json"))
    assert scores[0]["top10"] == 1 and (tmp_path / "report.html").exists()
    with subprocess.Popen([tmp_path / "bin" / "xiezi-pad"], cwd=tmp_path, env=place.env) as pad:
        try:
            until(lambda: any(tmp_path.glob("home/text/*.lock")) or pad.poll() is not None)
            assert pad.poll() is None and not (tmp_path / "home" / "errors.log").exists()
        finally:
            pad.kill()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_git_url_gives_all_that_is_committed(tmp_path):
    from contents import PACKAGES

    place = Environment(tmp_path, "hatchling")
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    place.install("--no-build-isolation", f"git+{ROOT.as_uri()}@{commit}")
    committed = run("git", "ls-tree", "-rz", "--name-only", commit, *PACKAGES, cwd=ROOT).split("\0")[:-1]
    assert len(committed) > 100 and {name.partition("/")[2] for name in committed} <= place.files()
    assert json_lines(place.run("xiezi", "lookup", "写", "--json"))[0]["pinyin"]
    assert place.run("xiezi-pad", "--version") == f"xiezi-pad {__version__}\n"
