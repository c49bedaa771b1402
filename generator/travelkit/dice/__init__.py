"""Expressions, keyed rolls, checks and tables, with their exact odds."""
