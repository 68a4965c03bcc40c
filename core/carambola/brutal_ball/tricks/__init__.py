"""Dirty tricks: one small entry each, which listens to the rules' moments."""
