"""Printable travel kits for tabletop games."""

__version__ = "2.0.0"
