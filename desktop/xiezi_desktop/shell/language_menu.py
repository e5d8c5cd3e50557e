"""The choice of language, in the main menu."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from xiezi_desktop.services.language import install_language, resolve
from xiezi_desktop.services.settings import Language, Settings
from xiezi_desktop.widgets.controls import add_options
from xiezi_desktop.widgets.forms import QuestionDialog

# Each in its own words, so that its readers can find it whatever the interface shows.
NAMES = {Language.ENGLISH: "English", Language.SIMPLIFIED: "简体中文", Language.TRADITIONAL: "繁體中文"}


class LanguageMenu(QMenu):
    reopen_asked = Signal()

    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._settings = settings
        self._window = window
        self._shown = resolve(settings.choices.language)
        self.setTitle(self.tr("Language (语言)"))
        self.setAccessibleName(self.title())
        names = {Language.SYSTEM: self.tr("Follow the system's language"), **NAMES}
        self.languages = add_options(self, names, self._choose)
        self.languages[settings.choices.language].setChecked(True)

    def _choose(self, language: Language) -> None:
        self._settings.change(language=language)
        if resolve(language) is self._shown:
            return
        install_language(language)  # The question is put in the language that the user can read.
        title = self.tr("Change the language now?")
        text = self.tr("The window closes and opens again. Your text is kept; ink and pictures are cleared.")
        question = QuestionDialog(self._window, title, text, {self.tr("Reopen now"): self.reopen_asked.emit})
        question.cancel.setText(self.tr("At the next start"))
        install_language(self._shown)
