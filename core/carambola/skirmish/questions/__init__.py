"""What the rules ask about the table. The board measures the answers; with miniatures the players give them."""
