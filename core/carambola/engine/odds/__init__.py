"""The odds of a whole action. They know no rule: they only give the rules' steps every answer in turn."""
