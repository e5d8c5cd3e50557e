"""The interface's language: which one is wanted, and its translators."""

import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from xiezi_desktop.services.settings import Language
from xiezi_resources import TRANSLATIONS

SCRIPTS = {
    QLocale.Script.SimplifiedHanScript: Language.SIMPLIFIED,
    QLocale.Script.TraditionalHanScript: Language.TRADITIONAL,
}

_translators: list[QTranslator] = []


def resolve(choice: Language) -> Language:
    """Return the language that a choice stands for.

    Only the system's first language counts: a learner often lists Chinese second, for its keyboard.
    """
    if choice is not Language.SYSTEM:
        return choice
    # Qt reads LANGUAGE on Linux alone.
    name = os.environ.get("LANGUAGE", "").split(":")[0] or next(iter(QLocale.system().uiLanguages()), "")
    return SCRIPTS.get(QLocale(name).script(), Language.ENGLISH)


def install_language(choice: Language) -> None:
    """Translate Xiezi's texts and Qt's own from now on. Widgets that exist keep the texts that they have."""
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    language = resolve(choice)
    if language is Language.ENGLISH:
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qt_folder), ("xiezi", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(f"{catalogue}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)


def engine_text(text: str) -> str:
    """Translate one of the engine's sentences, if build_translations.py has gathered it."""
    return QCoreApplication.translate("Engine", text)
