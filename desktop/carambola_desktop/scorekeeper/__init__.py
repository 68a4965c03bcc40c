"""What a match with miniatures shows in place of a board, for any game."""
