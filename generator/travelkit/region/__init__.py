"""The frozen model of a region."""
