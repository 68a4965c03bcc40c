"""What the user can ask for. The menus and the start page emit these, and the window answers."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from carambola.files.recovery import Slot


class Requests(QObject):
    new_match = Signal(str)
    play_computer = Signal(str)
    new_event = Signal()
    new_season = Signal()
    quick_throw = Signal()
    choose_file = Signal()
    open_path = Signal(Path)
    open_example = Signal(Path)
    recover = Signal(Slot)
    clear_recent = Signal()
    save = Signal()
    save_as = Signal()
    close_tab = Signal()
    undo = Signal()
    redo = Signal()
    step_tabs = Signal(int)
    show_start_page = Signal()
    show_library = Signal()
    show_manual = Signal()
