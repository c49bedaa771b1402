"""Text on a drawing, and finding room for it."""
