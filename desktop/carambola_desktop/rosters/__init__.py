"""The tables of pieces."""
