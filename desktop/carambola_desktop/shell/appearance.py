"""The language and theme in force."""

from collections.abc import Iterable

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from carambola.files.settings import Settings, change_settings
from carambola.text import LANGUAGES, SOURCE_LANGUAGE, use_language
from carambola_desktop.look.theme import THEMES, apply_theme, colours
from carambola_desktop.shell.region import follow_system_region
from carambola_resources import ROOT

_USUAL_LOCALES = {"en": "en_GB", "es": "es_ES"}
_ALSO_READ = {"ca": "es", "eu": "es", "gl": "es"}


def running_app() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def app_icon() -> QIcon:
    return QIcon(str(ROOT / "icons" / "app.svg"))


def best_language(preferred: Iterable[str]) -> str:
    codes = (tag.replace("_", "-").partition("-")[0] for tag in preferred)
    return next((known for code in codes if (known := _ALSO_READ.get(code, code)) in LANGUAGES), SOURCE_LANGUAGE)


class Appearance(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, settings: Settings, language: str | None) -> None:
        super().__init__(parent)
        self.language = language or (settings.language if settings.language in LANGUAGES else "")
        """Empty to follow the system."""
        self.theme = settings.theme if settings.theme in THEMES else "system"
        self._qt_texts = QTranslator(self)
        follow_system_region()
        self._apply_language()
        apply_theme(running_app(), self.theme)
        running_app().styleHints().colorSchemeChanged.connect(self._follow_system)

    def choose_language(self, code: str) -> None:
        self.language = code
        change_settings(language=code)
        self._apply_language()
        self.changed.emit()

    def choose_theme(self, name: str) -> None:
        self.theme = name
        change_settings(theme=name)
        self._apply_theme()

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        if self.theme == "system" and (scheme is Qt.ColorScheme.Dark) != colours().dark:
            self._apply_theme()

    def _apply_theme(self) -> None:
        apply_theme(running_app(), self.theme)
        self.changed.emit()

    def _apply_language(self) -> None:
        system = QLocale.system()
        code = self.language or best_language(system.uiLanguages())
        use_language(code)
        QLocale.setDefault(system if system.name().startswith(code) else QLocale(_USUAL_LOCALES[code]))
        QApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if code != SOURCE_LANGUAGE and self._qt_texts.load(f"qtbase_{code}", folder):
            QApplication.installTranslator(self._qt_texts)
