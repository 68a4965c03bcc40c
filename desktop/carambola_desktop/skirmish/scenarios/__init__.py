"""Choosing, editing and following a scenario."""
