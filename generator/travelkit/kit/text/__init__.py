"""Rolls the dice and $names in what the GM has written."""
