"""Hex keys and bestiaries, which have a row or a note for each thing."""
