"""Tables. `building` and `ranges` serve every table; the rest import one from a file: see `importing`."""
