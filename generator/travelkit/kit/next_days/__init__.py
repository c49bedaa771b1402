"""The next game's days, rolled for wherever the party can reach."""
