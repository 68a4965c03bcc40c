"""The Marvel Universe Miniature Game: inches, 2D8, Grab and Throw."""
