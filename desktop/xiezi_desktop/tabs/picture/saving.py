"""Save the open pages as text, or as a PDF in which their text can be searched."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from xiezi.files import atomic_write
from xiezi.results import Line
from xiezi_desktop.services.tasks import TaskQueue, error_text
from xiezi_desktop.tabs.picture.document import State
from xiezi_desktop.tabs.picture.framing import Framing, moved
from xiezi_desktop.tabs.picture.session import PictureSession
from xiezi_desktop.widgets.save_dialog import SaveDialog

if TYPE_CHECKING:
    from xiezi.pictures import Picture


class _Sheet(NamedTuple):
    decode: Callable[[], "Picture"]
    framing: Framing
    lines: list[Line]


class Saver(QObject):
    """Writes in the background. A file appears whole or not at all, and never in the place of an open one."""

    changed = Signal()
    saved = Signal(str)

    def __init__(self, session: PictureSession, parent: QWidget) -> None:
        super().__init__(parent)
        self.saving = ""
        """The name of a file that is being written."""
        self.share = 0.0
        self.problem = ""
        self._session, self._parent = session, parent
        self._folder: Path | None = None
        self._tasks = TaskQueue("save", self)
        session.closing.connect(self._finish)

    def ask(self, suffix: str) -> None:
        """Ask where to save a `.txt` or a `.pdf` file, and save it."""
        document = self._session.document
        if not (document and document.read) or self._session.busy or self.saving:
            return
        own = [path for path in document.files if path != self._session.corrections.pasted]
        name = own[0].stem if own else self.tr("The pasted picture")
        if suffix == ".pdf":
            name = self.tr("{name} (searchable)").format(name=name)
        folder = self._folder or (own[0].parent if own else Path.home())
        kind = "PDF" if suffix == ".pdf" else self.tr("Text")
        SaveDialog(
            self._parent, folder / (name + suffix), [suffix], lambda path, _: self.save(path, suffix), kind
        )

    def save(self, path: Path, suffix: str) -> None:
        document = self._session.document
        assert document
        files, text, read, count = [*document.files], document.text, len(document.read), len(document.pages)
        sheets = [
            _Sheet(page.decode, page.framing, page.text.lines() if page.state is State.READ else [])
            for page in document.pages
            if page.digest or page.state is not State.FAILED  # It could not even be decoded.
        ]
        done = self.tr("Saved {name}.")
        if read < count:
            done = self.tr("Saved {name}, with the text of only {read} of the {count} pages.")

        def work() -> Iterator[float | str]:
            from xiezi.data.output import check_file

            check_file(path, files, force=True)
            yield from _write_pdf(path, sheets) if suffix == ".pdf" else _write_text(path, text)
            yield done.format(name=path.name, read=read, count=count)

        self.saving, self.share, self.problem, self._folder = path.name, 0.0, "", path.parent
        self._task = self._tasks.run(work, self._take_step, self._take_failure)
        self.changed.emit()

    def cancel(self) -> None:
        self._tasks.cancel()
        self.saving = ""
        self.changed.emit()

    def _finish(self) -> None:
        if self.saving:
            self._tasks.wait(self._task)
        self._tasks.stop()

    def _take_step(self, step: float | str) -> None:
        if isinstance(step, str):
            self.saving = ""
            self.saved.emit(step)
        else:
            self.share = step
        self.changed.emit()

    def _take_failure(self, error: Exception) -> None:
        self.saving, self.problem = (
            "",
            self.tr("Nothing was saved. {reason}").format(reason=error_text(error)),
        )
        self.changed.emit()


def _write_text(path: Path, text: str) -> Iterator[float]:
    yield 0.0
    with atomic_write(path) as file:
        file.write(f"{text}\n".encode())


def _write_pdf(path: Path, sheets: list[_Sheet]) -> Iterator[float]:
    from xiezi.data.searchable_pdf import SearchablePdf

    pdf = SearchablePdf()
    for number, sheet in enumerate(sheets, 1):
        whole = sheet.decode()
        to_framed = sheet.framing.transform(whole.size)
        pdf.add(sheet.framing.apply(whole), (moved(line, to_framed) for line in sheet.lines))
        yield number / len(sheets)
    pdf.save(path)
