"""A logged day as the rows of its timeline."""
