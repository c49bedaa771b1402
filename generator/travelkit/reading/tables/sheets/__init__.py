"""From a file to one sheet of cells, with its header. This is about layout, and knows nothing of odds."""
