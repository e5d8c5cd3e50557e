"""What a copy or a report must not carry, and what a killed command must not leave."""

import io
import signal
import subprocess
import sys

import numpy as np
import pytest
from PIL import ExifTags, Image

import photographs as ph
from folders import store
from xiezi.analysis.review import audit_data
from xiezi.data.sources import read_samples
from xiezi.errors import OutsideFolderError

PIXELS = np.arange(16 * 24, dtype=np.uint8).reshape(16, 24)
PNG = ph.saved(PIXELS)


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_copies_keep_the_pixels_and_lose_the_cameras_tags(xiezi, tmp_path, kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Make], exif[ExifTags.Base.Orientation] = "SECRET", orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "SECRET"}
    photo = ph.saved(PIXELS, kind, exif=exif.tobytes(), comment="SECRET", xmp=b"SECRET", progressive=True)
    source = store(tmp_path / "in", {f"a.{kind}": photo + b"SECRET" * (kind != "WEBP")})
    assert b"SECRET" in photo and xiezi("convert", source, "--out", tmp_path / "out").status == 0
    (copy,) = (path.read_bytes() for path in (tmp_path / "out" / "images").iterdir())
    assert b"SECRET" not in copy and set(Image.open(io.BytesIO(copy)).getexif()) <= {
        ExifTags.Base.Orientation
    }
    before, after = (sample.picture.pixels for sample in read_samples(source, tmp_path / "out"))
    assert np.array_equal(before, after)


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
@pytest.mark.parametrize("given", ["set", "set/labels.csv"])
def test_a_list_pulls_nothing_from_outside_its_folder_unasked(xiezi, recognizer, tmp_path, way, given):
    path = {"relative": "../private.png", "absolute": tmp_path / "private.png", "link": "link.png"}[way]
    store(tmp_path, {"private.png": PNG, "set/labels.csv": f"path,label\n{path},海\n"})
    if way == "link":
        (tmp_path / "set" / "link.png").symlink_to(tmp_path / "private.png")
    data, out = tmp_path / given, tmp_path / "out"
    for command in (
        ["convert", "--out", out],
        ["label", "--out", out],
        ["pack", "--out", f"{out}.xzpack"],
        ["evaluate", "--report", f"{out}.html"],
    ):
        assert "--allow-outside" in xiezi(*command, data, "--skip-bad").err
    with pytest.raises(OutsideFolderError):
        audit_data(recognizer, [data])
    assert not list(tmp_path.glob("out*"))
    assert xiezi("convert", data, "--out", out, "--allow-outside").status == 0


def test_a_list_may_name_pictures_elsewhere_in_the_given_folder(xiezi, tmp_path):
    data = store(tmp_path / "set", {"img/a.png": PNG, "lists/a.csv": "../img/a.png,海"})
    assert xiezi("convert", data, "--out", tmp_path / "out").status == 0


KILLED = """
import os, sys
from xiezi.cli import main
from xiezi.pictures import Picture
number = int(sys.argv.pop())
Picture.encoded = lambda self: os.kill(os.getpid(), number)
main()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(("name", "exists"), [("SIGTERM", False), ("SIGKILL", False), ("SIGKILL", True)])
def test_a_killed_convert_does_not_block_its_retry(xiezi, tmp_path, name, exists):
    data, out = store(tmp_path / "in", {"a.png": PNG}), tmp_path / "out"
    if exists:
        out.mkdir()
    number = getattr(signal, name).value
    assert subprocess.run(
        [sys.executable, "-c", KILLED, "convert", data, "--out", out, str(number)]
    ).returncode
    assert bool(list(tmp_path.rglob("*.partial"))) == (name == "SIGKILL")
    assert xiezi("convert", data, "--out", out).status == 0
    assert not list(tmp_path.rglob("*.partial")) and len(list(read_samples(out))) == 1
