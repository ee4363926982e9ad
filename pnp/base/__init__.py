"""What every stage shares: problems, units, colours, limits and the game's folder."""
