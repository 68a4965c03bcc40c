"""The odds of a throw, on the board and beside it."""
