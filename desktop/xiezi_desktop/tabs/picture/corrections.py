"""The user's corrections of pages, saved so that they come back with their picture."""

from typing import Any

from xiezi.results import Box
from xiezi_desktop.services.records import SavedState

MOST_PICTURES = 200


class SavedCorrections:
    """Saves corrections by a digest of the picture. The picture and its other text are not saved."""

    def __init__(self, saved: SavedState) -> None:
        self._saved = saved
        self._record = saved.record("corrections.json", _parse)

    def load(self, digest: str) -> dict[Box, str]:
        return self._all().get(digest, {})

    def save(self, digest: str, corrections: dict[Box, str]) -> None:
        others = [(key, boxes) for key, boxes in self._all().items() if key != digest]
        kept = [*others[1 - MOST_PICTURES :], (digest, corrections)]
        pictures = {key: [[*map(float, box), char] for box, char in boxes.items()] for key, boxes in kept}
        self._saved.save(self._record, pictures=pictures)

    def _all(self) -> dict[str, dict[Box, str]]:
        return _parse(self._record.unsaved or self._saved.read(self._record))


def _parse(stored: dict[str, Any]) -> dict[str, dict[Box, str]]:
    return {
        digest: {Box(*map(float, sides)): str(char) for *sides, char in rows}
        for digest, rows in dict(stored.get("pictures", {})).items()
    }
