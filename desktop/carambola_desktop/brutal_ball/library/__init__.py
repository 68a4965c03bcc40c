"""Brutal Ball sheets in the library: the columns and the print-outs."""
