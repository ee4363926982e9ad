"""The stages joined: prove a game, then write its kit."""
