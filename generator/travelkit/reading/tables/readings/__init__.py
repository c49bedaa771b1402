"""From a sheet to a table. `evidence` says what each column could be, and `rule` chooses or asks."""
