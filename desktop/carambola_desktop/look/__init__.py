"""The look, defined in one place: colours, spacing, icons and the small widgets that every page uses."""
