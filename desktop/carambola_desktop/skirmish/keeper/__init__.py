"""The skirmish's scorekeeper: a card for each character."""
