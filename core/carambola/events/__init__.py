"""Events: entrants, pairing and standings."""
