"""Which row of the accuracy table a sample belongs to."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from xiezi.data.output import Paths


def data_sets(inputs: Paths) -> Callable[[str], str]:
    """Return a function that names a source's data set: its input, or its entry in a lone folder."""
    given = {Path(path).absolute(): str(path) for path in inputs}
    short = len({path.name for path in given} - {"", ".."}) == len(given)

    @cache
    def data_set(name: str) -> str:
        source = Path(name).absolute()
        holder = next((path for path in (source, *source.parents) if path in given), None)
        if holder is None:
            return name
        if len(given) == 1 and holder.is_dir():
            return source.relative_to(holder).parts[0]
        return holder.name if short else given[holder]

    return data_set
