"""The distance brackets and the travel day: pure rules, with no I/O and no wording."""
