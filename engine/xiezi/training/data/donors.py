"""Training ink aligned to its templates, kept in the pack for splicing."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from xiezi.files import atomic_write
from xiezi.training.data.corpus import Corpus
from xiezi.training.data.pack import mapped
from xiezi.training.synthesis.align import Aligned, align

_MOST_SAMPLES = 200  # of each character
_ARRAYS = {"points": "(2,)<f2", "down": "?", "spans": "(2,)<i4", "writers": "<i8"}


class Donors(Mapping[str, Aligned]):
    """The arrays are memory-mapped, so loader processes share them and a resumed run finds them again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        points, down, spans, writers = (
            mapped(folder / name, np.dtype(kind)) for name, kind in _ARRAYS.items()
        )
        self._aligned: dict[str, Aligned] = {}
        starts = np.zeros(3, int)
        for label, sizes in json.loads((folder / "index.json").read_bytes()).items():
            own, cuts, samples = map(slice, starts, starts := starts + sizes)
            by_sample = spans[cuts].reshape(sizes[2], -1, 2)
            self._aligned[label] = Aligned(points[own], down[own], by_sample, writers[samples])

    def __reduce__(self) -> tuple[Any, ...]:
        return Donors, (self._folder,)

    def __getitem__(self, label: str) -> Aligned:
        return self._aligned[label]

    def __iter__(self) -> Iterator[str]:
        return iter(self._aligned)

    def __len__(self) -> int:
        return len(self._aligned)


def find_donors(corpus: Corpus, progress: Callable[[float], None] = lambda _: None) -> Donors:
    """Align the training ink of each hanzi to its template, unless the pack holds that already."""
    train = corpus.train[~corpus.pack.is_picture(corpus.train)]
    order = train[corpus.classes[train].argsort(kind="stable")]
    classes, starts = np.unique(corpus.classes[order], return_index=True)
    labelled = zip((corpus.charset[i] for i in classes), np.split(order, starts)[1:], strict=True)
    wanted = [
        (corpus.templates[label][0], samples[:: len(samples) // (_MOST_SAMPLES + 1) + 1])
        for label, samples in labelled
        if label in corpus.templates and corpus.templates[label][0].origin != "drawn"
    ]
    key = hashlib.sha256(b"".join(one.ink.points.tobytes() + samples.tobytes() for one, samples in wanted))
    folder = corpus.pack.folder / f"donors-{key.hexdigest()[:16]}"
    if not (folder / "index.json").exists():
        folder.mkdir(exist_ok=True)
        index = {}
        with ExitStack() as stack:
            files = {name: stack.enter_context((folder / name).open("wb")) for name in _ARRAYS}
            for done, (template, samples) in enumerate(wanted, 1):
                writers = corpus.pack.rows["writer"][samples]
                writers = np.where(writers < 0, np.arange(len(samples)), writers)
                found = align(template.ink, [*map(corpus.pack.ink, samples)], writers)
                for name, kind in _ARRAYS.items():
                    files[name].write(getattr(found, name).astype(np.dtype(kind).base).tobytes())
                index[template.label] = len(found.points), found.spans.size // 2, len(found.writers)
                progress(done / len(wanted))
        with atomic_write(folder / "index.json") as file:  # It comes last, so a folder that has one is whole.
            file.write(json.dumps(index).encode())
    return Donors(folder)
