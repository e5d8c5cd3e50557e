"""Write pictures, and the list of their labels, as a new folder or zip."""

import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from xiezi.data.picture_sets.label_lists import OWN_COLUMNS, cells_of
from xiezi.data.stored import is_zip
from xiezi.files import atomic_write, partial_folder
from xiezi.ink import Sample

LIST_NAME = "labels.tsv"
_FOLDER = "images"

_Put = Callable[[str, bytes], object]


def write_pictures(path: Path, samples: Iterable[Sample]) -> None:
    """Write numbered files and their list. Labels such as `/`, `A`, `a` and `CON` cannot all be names."""
    rows = []
    with _zip(path) if is_zip(path.name) and not path.is_dir() else _folder(path) as put:
        for number, sample in enumerate(samples):
            assert sample.picture is not None
            suffix, content = sample.picture.encoded()
            name = f"{_FOLDER}/{number:07}{_old_name(sample)}{suffix}"
            put(name, content)
            rows.append(cells_of(name, sample.label, sample.writer, sample.extra))
        used = dict.fromkeys(["path", "label", *(column for row in rows for column in row)])
        columns = sorted(
            used, key=lambda name: OWN_COLUMNS.index(name) if name in OWN_COLUMNS else len(used) + 9
        )
        lines = [columns, *([row.get(column, "") for column in columns] for row in rows)]
        put(LIST_NAME, "".join("\t".join(cells) + "\n" for cells in lines).encode())


def _old_name(sample: Sample) -> str:
    """Return as much of the sample's file name as is safe on any file system."""
    stem = re.sub(r"^\d{7}(-|$)", "", PurePath(sample.source).name.split(".")[0])
    stem = re.sub(r"[^\w-]+", "_", stem)[:40]
    return f"-{stem}" if stem else ""


@contextmanager
def _zip(path: Path) -> Iterator[_Put]:
    def put(name: str, content: bytes) -> None:
        member = zipfile.ZipInfo(name)  # undated, so that the same samples give the same file
        member.external_attr = 0o644 << 16
        packed = name.endswith((".png", ".jpg", ".webp", ".gif"))
        archive.writestr(member, content, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)

    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        yield put


@contextmanager
def _folder(path: Path) -> Iterator[_Put]:
    """Give a function that adds files, which show only at the end. An empty folder is filled in place."""
    exists = path.is_dir()
    with partial_folder(path.absolute(), path if exists else path.parent) as partial:
        (partial / _FOLDER).mkdir()
        yield lambda name, content: (partial / name).write_bytes(content)
        if exists:
            for name in (_FOLDER, LIST_NAME):
                (partial / name).rename(path / name)
        else:
            partial.rename(path)
