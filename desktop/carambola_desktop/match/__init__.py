"""The page of a match, whatever its game."""
