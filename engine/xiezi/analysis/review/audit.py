"""The findings of a whole audit, in one array, with their ink and pictures in a temporary file."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING

import numpy as np

from xiezi.analysis.audit.content import content_key
from xiezi.analysis.audit.findings import Finding, Reason, Subset, Verdict
from xiezi.analysis.audit.overlap import Overlap
from xiezi.analysis.review.sample_file import SampleFile
from xiezi.data.sources import find_sources, read_sources
from xiezi.ink import Sample
from xiezi.results import Candidate

if TYPE_CHECKING:
    from xiezi.model.card import ModelCard
    from xiezi.recognition.recognizer import Recognizer

_CANDIDATES = 10
_VERDICTS, _REASONS, _SUBSETS = tuple(Verdict), (None, *Reason), tuple(Subset)
_SUSPECTS = (Verdict.MISLABELLED, Verdict.UNCLEAR, Verdict.UNKNOWN, Verdict.OK)
_SUSPICION = np.array([_SUSPECTS.index(verdict) for verdict in _VERDICTS])
_ROW = np.dtype(
    [
        ("key", "V16"),
        *((name, "i4") for name in ("source", "index", "label", "writer")),
        ("candidates", "i4", _CANDIDATES),
        ("confidences", "f4", _CANDIDATES),
        ("label_confidence", "f4"),
        ("verdict", "u1"),
        ("reason", "u1"),
        ("subset", "u1"),
    ]
)


class Order(StrEnum):
    INPUT = "input"
    SUSPICION = "suspicion"
    """Mislabelled, unclear, unknown, then ok; within each, the least likely label first."""
    LEAST_CONFIDENT = "least confident"
    MOST_CONFIDENT = "most confident"


class Audit:
    """Findings by position, from 0 in input order. Each takes about 400 bytes of memory."""

    def __init__(self, inputs: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.inputs = [os.path.abspath(path) for path in inputs]  # noqa: PTH100
        self.complete = False
        """False if it was cancelled: it then holds the samples up to that point."""
        self.notices: list[str] = []
        """About skipped files, and about data that the model was trained on."""
        self.tasks: set[str] = set()
        """`ink` if it holds pen ink, and `image` if it holds pictures."""
        self.cards: dict[str, ModelCard] = {}
        """Of the models that read the samples, by task."""
        self._rows = np.zeros(1024, _ROW)
        self._samples = SampleFile()
        self._positions: dict[bytes, int] = {}
        self._copies: Counter[bytes] = Counter()
        self._texts: list[str | None] = [None]
        self._numbers: dict[str | None, int] = {None: 0}

    def add(self, finding: Finding) -> None:
        position, sample = len(self), finding.sample
        if position == len(self._rows):
            self._rows = np.resize(self._rows, position * 3 // 2)
        self._samples.append(sample, finding.tile)
        self.tasks.add(sample.task)
        chars, confidences = zip(
            *[*finding.candidates, *[(None, 0.0)] * _CANDIDATES][:_CANDIDATES], strict=True
        )
        key = self._new_key(sample)
        self._rows[position] = (
            *(key, self._number(sample.source), sample.index),
            *(self._number(sample.label), self._number(sample.writer)),
            *([self._number(char) for char in chars], confidences, finding.label_confidence),
            *(
                _VERDICTS.index(finding.verdict),
                _REASONS.index(finding.reason),
                _SUBSETS.index(finding.subset),
            ),
        )
        self._positions[key] = position

    def __len__(self) -> int:
        return len(self._positions)

    def __getitem__(self, position: int) -> Finding:
        """Return the finding, with its ten best candidates, and its ink or a small copy of its picture."""
        return self.finding(position, whole=False)

    def finding(self, position: int, whole: bool = True) -> Finding:
        """Return a finding. If `whole`, its picture is at full size and quality."""
        position = range(len(self))[position]
        row = self._rows[position]
        sample = self._samples.sample(position, whole)
        sample = replace(sample, source=self._texts[row["source"]], index=int(row["index"]))
        ranked = zip(row["candidates"].tolist(), row["confidences"].tolist(), strict=True)
        candidates = [Candidate(char, share) for number, share in ranked if (char := self._texts[number])]
        verdict, reason = _VERDICTS[row["verdict"]], _REASONS[row["reason"]]
        support, tile = float(row["label_confidence"]), self._samples.tile(position)
        return Finding(sample, candidates, support, verdict, reason, tile, _SUBSETS[row["subset"]])

    def label(self, position: int) -> str | None:
        return self._texts[self._filled["label"][position]]

    def predicted(self, position: int) -> str | None:
        return self._texts[self._filled["candidates"][position, 0]]

    def key(self, position: int) -> str:
        """Return a hash of the sample's ink or pixels and its label, which is the same in any file."""
        return self._filled["key"][position].tobytes().hex()

    def position(self, key: str) -> int | None:
        return self._positions.get(bytes.fromhex(key))

    def verdicts(self) -> dict[Verdict, int]:
        counts = np.bincount(self._filled["verdict"], minlength=len(_VERDICTS))
        return dict(zip(_VERDICTS, counts.tolist(), strict=True))

    def labels(self) -> dict[str, int]:
        """Count the samples of each label, sorted by label."""
        return self._counts("label")

    def writers(self) -> dict[str, int]:
        return self._counts("writer")

    def readings(self) -> Counter[tuple[str | None, str | None]]:
        """Count the samples of each pair of label and first candidate."""
        size, rows = len(self._texts), self._filled
        pairs = rows["label"].astype(np.int64) * size + rows["candidates"][:, 0]
        found = zip(*(column.tolist() for column in np.unique(pairs, return_counts=True)), strict=True)
        return Counter({(self._texts[pair // size], self._texts[pair % size]): n for pair, n in found})

    def select(
        self,
        verdicts: Collection[Verdict] | None = None,
        labels: Iterable[str] | None = None,
        writers: Iterable[str] | None = None,
        confidence: tuple[float, float] = (0.0, 1.0),
        order: Order = Order.INPUT,
    ) -> np.ndarray:
        """Return the positions that pass every filter. An unlabelled sample goes by its first candidate."""
        rows = self._filled
        sure = rows["confidences"][:, 0].clip(max=1)
        keep = (confidence[0] <= sure) & (sure <= confidence[1])
        if verdicts is not None:
            keep &= np.isin(rows["verdict"], [_VERDICTS.index(verdict) for verdict in verdicts])
        classes = np.where(rows["label"] > 0, rows["label"], rows["candidates"][:, 0])
        for column, wanted in ((classes, labels), (rows["writer"], writers)):
            if wanted is not None:
                keep &= np.isin(column, [self._numbers.get(text, -1) for text in wanted])
        positions = np.flatnonzero(keep)
        keys = {  # The last key counts most.
            Order.INPUT: [np.arange(len(rows))],
            Order.SUSPICION: [rows["label_confidence"], _SUSPICION[rows["verdict"]]],
            Order.LEAST_CONFIDENT: [sure],
            Order.MOST_CONFIDENT: [-sure],
        }[order]
        return positions[np.lexsort([key[positions] for key in keys])]

    def close(self) -> None:
        """Free the temporary file that holds the samples."""
        self._samples.close()

    @property
    def _filled(self) -> np.ndarray:
        count = len(self)  # Read first, since another thread may be adding.
        return self._rows[:count]

    def _number(self, text: str | None) -> int:
        if text not in self._numbers:
            self._texts.append(text)
            self._numbers[text] = len(self._texts) - 1
        return self._numbers[text]

    def _counts(self, column: str) -> dict[str, int]:
        counts = enumerate(np.bincount(self._filled[column]).tolist())
        return dict(sorted((text, n) for number, n in counts if n and (text := self._texts[number])))

    def _new_key(self, sample: Sample) -> bytes:
        """Return a key not yet in use. Exact copies are numbered, so that each can be decided apart."""
        key = content_key(sample, sample.label)
        if key in self._positions:
            self._copies[key] += 1
            return hashlib.sha256(b"%b%d" % (key, self._copies[key])).digest()[:16]
        return key


def audit_data(
    recognizer: "Recognizer",
    paths: Iterable[str | os.PathLike[str]],
    progress: Callable[[float, int], None] = lambda share, samples: None,
    cancelled: Callable[[], bool] = lambda: False,
    skip_bad: bool = False,
    encoding: str | None = None,
    allow_outside: bool = False,
) -> Audit:
    """Audit files, folders and zips. `progress` hears the share done and the count, now and then.

    A list that names pictures outside its folder raises `OutsideFolderError`, unless that is allowed.
    """
    from xiezi.analysis.audit.auditor import Auditor

    paths = list(paths)
    sources = find_sources(paths, encoding, allow_outside)
    total, done = max(sum(source.size for source in sources), 1), 0

    def advance(size: int) -> None:
        nonlocal done
        done += size

    skipped: list[str] = []
    audit, auditor = Audit(paths), Auditor(recognizer)
    overlap = Overlap(auditor, sources)
    samples = read_sources(sources, advance, skipped if skip_bad else None)
    try:
        for finding in overlap.findings(samples):
            if cancelled():
                break
            audit.add(finding)
            if finding.sample.picture or len(audit) % 64 == 0:
                progress(min(done / total, 1), len(audit))
        else:
            audit.complete = True
            progress(1, len(audit))
    except BaseException:
        audit.close()
        raise
    audit.cards = auditor.cards
    audit.notices = [*(f"Skipped {problem}" for problem in skipped), *overlap.notices(), *auditor.notices()]
    return audit
