"""Turns what the core says as data into sentences."""
