"""Pictures of the six wrong turns."""
