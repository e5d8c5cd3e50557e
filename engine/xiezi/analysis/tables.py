"""Write results as JSON Lines, or as CSV that a spreadsheet opens as it is meant."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from xiezi.analysis.outputs import check_table
from xiezi.charsets import narrow
from xiezi.data.output import Paths
from xiezi.files import atomic_write

# What a spreadsheet would take for a formula, or turn into a date or into a number that reads otherwise.
_NOT_KEPT = re.compile(r"\s*[=+\-@]|[\t\r]|(0\d+|\d{12,}|\d+([-/:.eE]\d+)+)$")


def write_table(
    path: Path, records: Iterable[Mapping[str, Any]], inputs: Paths = (), force: bool = False
) -> None:
    """Write flat records in the format that the extension names, whole or not at all."""
    check_table(path, inputs, force)
    as_csv = path.suffix.lower() == ".csv"
    with atomic_write(path) as file:
        # Excel takes CSV for UTF-8 only if it starts with a byte-order mark.
        text = codecs.getwriter("utf-8-sig" if as_csv else "utf-8")(file, "backslashreplace")
        rows = csv.writer(text)
        for number, record in enumerate(records):
            if not as_csv:
                text.write(json.dumps(record, ensure_ascii=False) + "\n")
                continue
            if not number:
                rows.writerow(record)
            rows.writerow(map(_cell, record.values()))
        check_table(path, (), force)  # A file may have appeared in the meantime.


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.6g}"
    return f"'{value}" if isinstance(value, str) and _NOT_KEPT.match(narrow(value)) else value
