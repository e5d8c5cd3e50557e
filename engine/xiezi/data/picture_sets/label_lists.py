"""TSV and CSV lists that give pictures their labels."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from xiezi.charsets import narrow
from xiezi.data.records import clean
from xiezi.data.stored import PHOTO_SUFFIXES
from xiezi.errors import DataError

_NAMES = {
    "path": "path filepath imagepath imgpath file filename imagename image img picture name "
    "路径 路徑 文件 文件名 檔案 檔名 图片 圖片",
    "label": "label text character char transcription truth groundtruth gt hanzi 标签 標籤 字 汉字 漢字 文字",
    "writer": "writer writerid author 书写者 書寫者 作者",
}
_EXACT = {"label": "label_json", "writer": "writer_json"}
"""Columns that spell out in JSON what a plain cell cannot hold, such as the line ends of a page."""
OWN_COLUMNS = (*_NAMES, *_EXACT.values())

_TITLE_ROWS = 20
_SEPARATORS = "\t,;"
_SAVED_BY_EXCEL = re.compile(r'"([,;]|[^"]*(""[^"]*)+)"')
_SWALLOWED_ROW = re.compile(rf"({'|'.join(map(re.escape, PHOTO_SUFFIXES))})[,;]$", re.IGNORECASE)
_NOT_PLAIN = re.compile("[\x00-\x1f\ud800-\udfff]")
_FORMULA = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Row:
    line: int
    path: str
    """With forward slashes."""
    label: str | None
    writer: str | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    separator: str
    quoted: bool
    columns: Sequence[str]
    """The header, with Xiezi's names for the columns that it knows."""
    first_line: int


def layout_of(text: str, titled: bool = False) -> Layout | None:
    """How the start of a table lists pictures, if it does.

    Two columns need no header. If `titled`, they may also stand under one that means nothing here.
    """
    lines = list(islice(io.StringIO(text, newline=None), _TITLE_ROWS))
    for number, line in enumerate(lines, 1):
        for separator in _SEPARATORS:
            raw = [cell.strip() for cell in line.split(separator)]
            quoted = separator != "\t" or bool(re.fullmatch(r'".+"', raw[0]))
            cells = next(csv.reader([line[:9999]], delimiter=separator, skipinitialspace=True), [])
            cells = [cell.strip() for cell in (cells if quoted else raw)]
            if "path" in (columns := _columns(cells)) and {"label", "writer"} & set(columns):
                return Layout(separator, quoted, columns, number + 1)
            pictures = [cell.lower().endswith(PHOTO_SUFFIXES) for cell in cells]
            if sum(pictures[:2]) == 1 and len(cells) > 1 and not any(cells[2:]):
                bare = titled or not any(above.strip(f"{separator} \n") for above in lines[: number - 1])
                columns = ["path", "label"] if pictures[0] else ["label", "path"]
                return Layout(separator, quoted, columns, number) if bare else None
    return None


def _columns(header: list[str]) -> list[str]:
    columns, plain = list(header), [re.sub(r"[\s_-]", "", cell).lower() for cell in header]
    for column, names in _NAMES.items():
        if name := next((name for name in names.split() if name in plain), None):
            columns[plain.index(name)] = column
    return columns


def read_rows(content: bytes, source: str) -> list[Row]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise DataError(
            f'{source}: this is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in Excel).'
        ) from None
    layout = layout_of(text, titled=True)
    if layout is None:
        raise DataError(f"{source}: this is no list of labels, which needs the columns path and label.")
    rows = []
    for line, cells in _cells(text, layout, source):
        if any(cells[len(layout.columns) :]) or any(map(_SWALLOWED_ROW.search, cells)):
            advice = "; put a label with a comma in quotes, and double its own" * layout.quoted
            raise DataError(f"{source}, line {line}: the row has more cells than there are columns{advice}.")
        named = {column: cell for column, cell in zip(layout.columns, cells, strict=False) if column and cell}
        if "path" in named:
            extra = {key: _value(cell) for key, cell in named.items() if key not in OWN_COLUMNS}
            path = named["path"].replace("\\", "/")
            rows.append(Row(line, path, _text(named, "label"), _text(named, "writer"), extra))
        elif "label" in named:
            raise DataError(f"{source}, line {line}: the row has a label but no path.")
    return rows


def _cells(text: str, layout: Layout, source: str) -> Iterator[tuple[int, list[str]]]:
    lines = islice(io.StringIO(text, newline=None), layout.first_line - 1, None)
    if not layout.quoted:
        for number, line in enumerate(lines, layout.first_line):
            yield number, [_unquoted(cell.strip()) for cell in line.split(layout.separator)]
        return
    reader = csv.reader(lines, delimiter=layout.separator, skipinitialspace=True, strict=True)
    number = layout.first_line
    try:
        for cells in reader:
            yield number, [cell.strip() for cell in cells]
            number = layout.first_line + reader.line_num
    except csv.Error:
        raise DataError(
            f'{source}, line {number}: a quote is left open; the label " is written """".'
        ) from None


def _unquoted(cell: str) -> str:
    """TSV has no quoting, yet spreadsheets add it, in a form that no one would write by hand."""
    return cell[1:-1].replace('""', '"') if _SAVED_BY_EXCEL.fullmatch(cell) else cell


def _text(named: Mapping[str, str], column: str) -> str | None:
    cell, exact = named.get(column, ""), _value(named.get(_EXACT[column], ""))
    return clean(exact if isinstance(exact, str) and plain_cell(exact) == cell else cell)  # An edit wins.


def _value(cell: str) -> Any:
    try:
        return json.loads(cell.lower() if cell in ("TRUE", "FALSE") else cell)
    except (ValueError, RecursionError):
        return cell


def plain_cell(text: str) -> str:
    """Text as near as a cell can hold it, in a form that no spreadsheet runs."""
    text = _NOT_PLAIN.sub(" ", text).strip()
    is_formula = len(text) > 1 and narrow(text.lstrip('"')).startswith(_FORMULA)
    return f"'{text}" if is_formula or _unquoted(text) != text else text


def cells_of(path: str, label: str | None, writer: str | None, extra: Mapping[str, Any]) -> dict[str, str]:
    """A row of TSV, by column, that `read_rows` gives back unchanged."""
    cells = {"path": path}
    for column, text in (("label", label), ("writer", writer)):
        if text:
            cells[column] = plain_cell(text)
            if cells[column] != text:
                cells[_EXACT[column]] = _json(text)
    for key, value in extra.items():
        column = plain_cell(key)
        # Under such a name the field would be read back as the path, the label or the writer.
        taken = column in OWN_COLUMNS or _columns(["path", "label", column])[2] != column
        is_plain = isinstance(value, str) and value and _value(value) == plain_cell(value) == value
        cells[f"own_{column}" if taken else column] = value if is_plain else _json(value)
    return cells


def _json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if isinstance(value, str):  # A spreadsheet takes the outer quotes off, and would then run a formula.
        text = text.replace('\\"', "\\u0022") if '"' in value and "\\" not in value else text
        if narrow(value).startswith(_FORMULA) or value in (",", ";"):
            text = f'"\\u{ord(value[0]):04x}{text[2:]}'
    return text.encode(errors="backslashreplace").decode()
