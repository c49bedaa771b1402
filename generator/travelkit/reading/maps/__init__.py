"""Hex maps, typed as a grid or imported from Text Mapper."""
