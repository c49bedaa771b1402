"""Resolves an encounter and a travel day. It reads no files and words no sentences."""
