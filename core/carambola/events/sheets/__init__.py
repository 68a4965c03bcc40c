"""The many ways in which organisers lay out sign-ups and results."""
