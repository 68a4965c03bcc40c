"""The main window: its tabs, the start page, saving and recovery, and the manual."""
