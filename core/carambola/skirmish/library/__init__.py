"""Skirmish teams in the library: legality, spreadsheets and BattleScribe."""
