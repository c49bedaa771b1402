"""Printable travel kits for tabletop games."""
