"""The typed, immutable model of a game."""
