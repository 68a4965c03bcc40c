"""Brutal Ball in the window: its pitch, commands, columns and wording."""
