"""The maps in a journey's log."""
