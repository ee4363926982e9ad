"""The set-up ledger and the other checks on a game's data."""
