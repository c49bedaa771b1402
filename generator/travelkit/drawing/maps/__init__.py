"""Hex maps, point crawls and routes in line art. A point is a complex number: right and down, in mm."""
