"""Running an event: entrants, rounds, standings, the projector and print-outs."""
