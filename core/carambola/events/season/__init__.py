"""A season: several events, gathered into one table."""
