"""Hex maths, maps and routes."""
