"""Advice and computer coaches. They know no rule: they list what can be done, and run the rules on it."""
