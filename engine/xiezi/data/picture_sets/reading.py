"""Picture files, labelled by a list or by the names of their folders."""

import json
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from xiezi.data.formats import HEAD, PICTURE_SET, format_of
from xiezi.data.picture_sets.label_lists import Row, layout_of, read_rows
from xiezi.data.records import clean
from xiezi.data.source import Source, refusal
from xiezi.data.stored import DAMAGE, PHOTO_SUFFIXES, Stored, is_list_name, unreadable
from xiezi.errors import DataError
from xiezi.ink import Sample

LARGEST_LIST = 2**28  # bytes
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+:/|data:|//", re.IGNORECASE)  # Windows fetches //host/share too.
_NAMED_MISSING = 10

_Listed = dict[str, tuple[Stored, Row]]


def is_picture(name: str) -> bool:
    return name.lower().endswith(PHOTO_SUFFIXES)


def is_list(file: Stored) -> bool:
    """Whether a table gives labels. One that is named so is taken at its word, faults and all."""
    if posixpath.basename(file.key).lower().startswith(("labels.", "label.")):
        return True
    try:
        with file.opener() as stored:
            head = stored.read(HEAD).decode("utf-8-sig", "ignore").replace("\0", "")
    except DAMAGE:
        return True
    return layout_of(head) is not None and any(suffix in head.lower() for suffix in PHOTO_SUFFIXES)


def _folder_label(name: str) -> str | None:
    label = clean(name)
    return label if label and len(label) == 1 and label.isprintable() and label != "\ufffd" else None


def picture_source(
    file: Stored, label: str | None, writer: str | None = None, extra: Mapping[str, Any] | None = None
) -> Source:
    def read(stream: IO[bytes], name: str) -> Iterator[Sample]:
        for sample in PICTURE_SET.read(stream, name):
            if sample.index and label:
                raise DataError(f"{name}: this TIFF has several pages, and one label; save a file for each.")
            yield replace(sample, label=label, writer=writer, extra=extra or {})

    return Source(file.name, file.size, file.opener, read, "image", json.dumps([label, writer]))


def listed_pictures(table: Stored) -> list[Source]:
    """The pictures that a list on disk names, in its own order."""
    listed: _Listed = {}
    problems = list(_read_list(table, {}, listed))
    return [*problems, *(_from_row(*pair) for pair in listed.values())]


def labelled_pictures(files: Sequence[Stored]) -> dict[str, list[Source]]:
    """The sources for which the pictures and lists of one folder or zip stand, by their keys."""
    pictures = {file.key: file for file in files if is_picture(file.key)}
    tables = [file for file in files if is_list_name(file.key) and is_list(file)]
    if not pictures and any(format_of(file.key) for file in files):
        return {}
    known = {_folded(key): file for key, file in pictures.items()} | pictures if tables else {}
    known |= {_absolute(Path(file.name)): file for file in known.values() if not file.zipped}
    listed: _Listed = {}
    found: dict[str, list[Source]] = {}
    for table in tables:
        before = len(listed)
        found[table.key] = list(_read_list(table, known, listed))
        new = list(listed.values())[before:]
        found[table.key] += [_from_row(file, row) for file, row in new if pictures.get(file.key) is not file]
    ruled = tuple({table.key.removesuffix(posixpath.basename(table.key)) for table in tables})
    labels = _folder_labels([file for file in files if not file.key.startswith(ruled)])
    for key, file in pictures.items():
        if file.name in listed:
            found[key] = [_from_row(*listed[file.name])]
        else:
            label = labels.get(posixpath.dirname(key))
            found[key] = [replace(picture_source(file, label), loose=not (label or key.startswith(ruled)))]
    return found


def _from_row(file: Stored, row: Row) -> Source:
    return picture_source(file, row.label, row.writer, row.extra)


def _folder_labels(files: Sequence[Stored]) -> dict[str, str | None]:
    """Numbered folders run on past 9, and a folder that holds data files is not named for a character."""
    folders = {posixpath.dirname(file.key): file for file in files if is_picture(file.key)}
    for file in files:
        if format_of(file.key):
            folders.pop(posixpath.dirname(file.key), None)
    names = {folder: posixpath.basename(folder) for folder in folders}
    numbered = any(len(name) > 1 and name.isdecimal() for name in names.values())
    labels: dict[str, str | None] = {}
    for folder, name in names.items():
        file = folders[folder]
        if file.zipped and "\ufffd" in name and len(name) <= 2:
            raise DataError(
                f"{file.name}: the zip's folder names are not UTF-8; unpack it, and give the folder."
            )
        if not folder and not file.zipped:
            labels[folder] = own_folder_label(Path(file.name))
        elif not (numbered and name.isdecimal()):
            labels[folder] = _folder_label(name)
    return labels


def own_folder_label(path: Path) -> str | None:
    """The label of a picture whose neighbouring folders are unknown: `D` or `1` may then mean anything."""
    label = _folder_label(Path(_absolute(path)).parent.name)
    return label if label and not label.isascii() else None


def _folded(key: str) -> str:
    """Lists come from systems that mind neither letter case nor the form of accents."""
    return unicodedata.normalize("NFC", key).casefold()


def _read_list(table: Stored, known: Mapping[str, Stored], listed: _Listed) -> Iterator[Source]:
    """Add its pictures to `listed`, by name, and yield a refusal if anything is wrong with it."""
    missing = []
    try:
        for row in _rows(table):
            place = f"{table.name}, line {row.line}"
            if _REMOTE.match(row.path):
                raise DataError(
                    f"{place}: {row.path[:80]} is a network address; list files on this computer."
                )
            if (file := _find(table, row.path, known)) is None:
                missing.append(f"{row.path[:200]} (line {row.line})")
            elif (first := listed.setdefault(file.name, (file, row))[1]).label != row.label:
                raise DataError(f"{place}: {row.path} is listed already, with the label {first.label!r}.")
        if missing:
            more = f", and {len(missing) - _NAMED_MISSING:,} more" * (len(missing) > _NAMED_MISSING)
            named = ", ".join(missing[:_NAMED_MISSING])
            raise DataError(f"{table.name}: listed pictures are missing: {named}{more}.")
    except DataError as error:
        yield refusal(table, error)


def _rows(table: Stored) -> Iterable[Row]:
    if table.size > LARGEST_LIST:
        raise DataError(f"{table.name}: a list of labels may have {LARGEST_LIST // 2**20} MB at most.")
    try:
        with table.opener() as file:
            return read_rows(file.read(), table.name)
    except DAMAGE as error:
        raise unreadable(table.name, error) from None


def _find(table: Stored, path: str, known: Mapping[str, Stored]) -> Stored | None:
    """A path counts from the list's folder. A list in a zip never reaches outside it."""
    key = posixpath.normpath(posixpath.join(posixpath.dirname(table.key), path))
    if found := known.get(key) or known.get(_folded(key)):
        return found
    if table.zipped:
        return None
    whole = Path(table.name).parent / path
    try:
        return known.get(_absolute(whole)) or (Stored.on_disk(whole, key) if whole.is_file() else None)
    except (OSError, ValueError):
        return None


def _absolute(path: Path) -> str:
    return os.path.normpath(path.absolute())
