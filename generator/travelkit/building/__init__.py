"""From region files to a kit in the output folder: the order of the work, and who does it."""
