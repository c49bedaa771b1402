"""`travelkit play`: today on a screen, and the record of the days played."""
