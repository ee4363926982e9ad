"""The set-up, played and proved. `pnp.check.ledger` is the way in."""
