"""The side panel that walks the players through an action."""
