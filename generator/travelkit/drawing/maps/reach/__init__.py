"""The map of the next days: where the party starts, and how far it can get on each day."""
