"""The reference site, in players/ and again in gm/, and the index of the whole output folder."""
