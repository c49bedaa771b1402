"""kit.json: the rolled kit as data."""
