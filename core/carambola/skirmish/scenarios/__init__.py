"""Playing a scenario: setting it up, deploying, its objectives and its score."""
