"""Tells the core, which has no Qt, how the system writes numbers and lists."""

import sys

from PySide6.QtCore import QLocale, QSettings

from carambola.files.spreadsheets.region import use_region


def follow_system_region() -> None:
    use_region(QLocale.system().decimalPoint(), _windows_list_separator() if sys.platform == "win32" else "")


def _windows_list_separator() -> str:
    settings = QSettings(r"HKEY_CURRENT_USER\Control Panel\International", QSettings.Format.NativeFormat)
    return str(settings.value("sList", ""))
