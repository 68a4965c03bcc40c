"""Steps, dice, the driver, history and odds. Knows no game."""
