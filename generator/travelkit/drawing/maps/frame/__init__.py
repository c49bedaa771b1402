"""What surrounds a map: its frame, key and scale."""
