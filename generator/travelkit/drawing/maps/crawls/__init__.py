"""Point crawls."""
