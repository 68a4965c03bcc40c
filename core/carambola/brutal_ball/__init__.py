"""Brutal Ball: a grid, dice pools and impacts that chain."""
