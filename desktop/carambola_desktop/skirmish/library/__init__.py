"""Skirmish cards in the library: the editor and the print-outs."""
