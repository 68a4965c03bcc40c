"""Reading the rules that a card has as text. It is done as a card is used, so no library needs a new import."""
