"""Printable travel kits for tabletop games."""

__version__ = "3.0.0"
