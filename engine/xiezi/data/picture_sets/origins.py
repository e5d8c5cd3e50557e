"""Where a copied picture came from, told without the folders above the data."""

import os
import posixpath
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from xiezi.data.formats import format_of
from xiezi.data.records import ORIGIN
from xiezi.data.stored import is_list_name, is_zip
from xiezi.ink import Sample


class Origins:
    """Gives paths from the one folder, zip or list that was given. With several, its name comes first."""

    def __init__(self, inputs: Iterable[str | os.PathLike[str]]) -> None:
        roots = list(dict.fromkeys(map(_root, inputs)))
        self._names = dict(zip(roots, _distinct_names(roots), strict=True))
        if len(roots) == 1 and (is_zip(roots[0].name) or roots[0].is_dir()):
            self._names = {roots[0]: ""}

    def noted(self, sample: Sample) -> Sample:
        """Return the sample with its origin as a field. A copy of a copy keeps the first."""
        if not sample.source or ORIGIN in sample.extra:
            return sample
        index = f":{sample.index}" if sample.index or format_of(sample.source) else ""
        return replace(sample, extra={**sample.extra, ORIGIN: self._relative(sample.source) + index})

    def _relative(self, source: str) -> str:
        path = Path(source).absolute()
        for root in (path, *path.parents):
            if root in self._names:
                return posixpath.normpath(posixpath.join(self._names[root], *path.relative_to(root).parts))
        return path.name  # A list has named it by an absolute path, somewhere else.


def _root(given: str | os.PathLike[str]) -> Path:
    path = Path(given).absolute()
    return path.parent if is_list_name(path.name) else path


def _distinct_names(roots: list[Path]) -> list[str]:
    """Return each one's name, after as few of its folders as tell them all apart."""
    paths = [Path(os.path.normpath(root)).parts[1:] for root in roots]
    depth = 1
    while len({parts[-depth:] for parts in paths}) < len(set(paths)):
        depth += 1
    return ["/".join(parts[-depth:]) for parts in paths]
