"""Advice, the computer as a player, and the review of a match."""
