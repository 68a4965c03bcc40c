"""What advice and the computer coaches know of Brutal Ball. None of it is a rule."""
