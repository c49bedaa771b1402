"""What the procedures are called and how they are explained, for each mode and system."""
