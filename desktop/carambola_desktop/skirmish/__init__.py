"""The skirmish in the window: its board, commands, forms and wording."""
