"""The 36-inch table on screen."""
