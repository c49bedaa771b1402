"""The day grid that the almanac and the next days share."""
