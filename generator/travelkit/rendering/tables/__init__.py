"""The rules and a region's tables, set out as rows and cells."""
