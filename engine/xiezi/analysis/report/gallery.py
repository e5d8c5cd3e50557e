"""What a report keeps of the samples that it shows: ink as it is, and pictures as small JPEG files."""

import heapq
import io
from typing import NamedTuple

from PIL import Image

from xiezi.analysis.audit.findings import Finding
from xiezi.analysis.drawing import shrunk
from xiezi.ink import Ink, Sample

Thumbnail = Ink | bytes

_GALLERY_SIDE, _EXAMPLE_SIDE = 160, 80  # pixels: twice what the page gives them, for sharp screens


def thumbnail(sample: Sample, side: int = _EXAMPLE_SIDE) -> Thumbnail:
    if sample.picture is None:
        return Ink(sample.ink.points, sample.ink.down)
    file = io.BytesIO()
    Image.fromarray(shrunk(sample.picture, side).pixels).save(file, "JPEG", quality=80, optimize=True)
    return file.getvalue()


class GalleryItem(NamedTuple):
    thumbnail: Thumbnail
    place: str
    label: str | None
    predicted: str | None
    confidence: float
    remark: str
    """The likely reason, or else the verdict."""

    @classmethod
    def of(cls, finding: Finding) -> "GalleryItem":
        sample, remark = finding.sample, finding.reason or finding.verdict
        shown, place = thumbnail(sample, _GALLERY_SIDE), f"{sample.source}:{sample.index}"
        return cls(shown, place, sample.label, finding.predicted, finding.confidence, remark)


class Gallery:
    """The samples with the highest scores so far."""

    def __init__(self, size: int) -> None:
        self._size, self._taken = size, 0
        self._heap: list[tuple[float, int, GalleryItem]] = []

    def offer(self, score: float, finding: Finding) -> None:
        full = len(self._heap) == self._size
        if not full or score > self._heap[0][0]:
            self._taken += 1
            keep = heapq.heapreplace if full else heapq.heappush
            keep(self._heap, (score, -self._taken, GalleryItem.of(finding)))

    def items(self) -> list[GalleryItem]:
        return [item for *_, item in sorted(self._heap, reverse=True)]
