"""A travel day, and a journey made of such days."""
