"""What advice and the computer coaches know of the skirmish. None of it is a rule."""
