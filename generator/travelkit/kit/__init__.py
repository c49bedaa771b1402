"""A Region to its almanac, cards, journeys, odds and forecasts: plain data."""
