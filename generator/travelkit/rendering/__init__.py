"""A Kit to HTML and PDF."""
