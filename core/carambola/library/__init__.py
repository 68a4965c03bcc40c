"""The teams and characters that the user keeps between matches, and the ways they come in and go out."""
