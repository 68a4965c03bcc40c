"""What the boards of all games share: the view, tokens, tags and trails."""
