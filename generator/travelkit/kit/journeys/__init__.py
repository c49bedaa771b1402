"""Planned journeys: their logs and forecasts."""
