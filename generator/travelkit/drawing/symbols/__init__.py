"""The small drawings and line styles that stand for terrain, places and routes."""
