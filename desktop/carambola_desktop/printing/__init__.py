"""Paged documents on A4 or Letter, as PDF or on a printer. Lengths are in points, 72 to the inch."""
