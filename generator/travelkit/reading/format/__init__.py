"""The keys and values of a region file, as models that also give the JSON Schema."""
