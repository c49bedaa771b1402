"""The size of a page, and what fits on it."""
