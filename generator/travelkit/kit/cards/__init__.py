"""Encounter cards: each encounter played through ahead of time, for every choice that the party has."""
