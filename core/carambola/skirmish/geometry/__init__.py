"""The board's measurements, in inches. Rules reach them only through questions."""
