"""Brutal Ball's scorekeeper: a panel for each team."""
