"""Brutal Ball teams in the library: value and spreadsheets."""
