"""Files to a Region, with every problem located."""
