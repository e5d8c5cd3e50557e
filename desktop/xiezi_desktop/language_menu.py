"""The choice of language, in the main menu."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from xiezi_desktop.language import install_language, resolve
from xiezi_desktop.look.forms import Question
from xiezi_desktop.state.settings import Language, Settings

# Each in its own words, so that its readers can find it whatever the interface shows.
NAMES = {Language.ENGLISH: "English", Language.SIMPLIFIED: "简体中文", Language.TRADITIONAL: "繁體中文"}


class LanguageMenu(QMenu):
    reopen_asked = Signal()

    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._settings = settings
        self._window = window
        self._shown = resolve(settings.choices.language)
        self.languages: dict[Language, QAction] = {}
        self.setTitle(self.tr("Language (语言)"))
        self.setAccessibleName(self.title())
        group = QActionGroup(self)
        for language, name in {Language.SYSTEM: self.tr("Follow the system's language"), **NAMES}.items():
            action = self.languages[language] = self.addAction(name)
            action.setCheckable(True)
            action.setActionGroup(group)
            action.setChecked(language is settings.choices.language)
            action.triggered.connect(lambda _=False, language=language: self._choose(language))

    def _choose(self, language: Language) -> None:
        self._settings.change(language=language)
        if resolve(language) is self._shown:
            return
        install_language(language)  # The question is put in the language that the user can read.
        title = self.tr("Change the language now?")
        text = self.tr("The window closes and opens again. Your text is kept; ink on the pad is cleared.")
        question = Question(self._window, title, text, {self.tr("Reopen now"): self.reopen_asked.emit})
        question.cancel.setText(self.tr("At the next start"))
        install_language(self._shown)
