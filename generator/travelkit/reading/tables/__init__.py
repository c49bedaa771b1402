"""Tables: `building` makes them from what was written, and the rest imports them from files.

An import goes through these in order:

- `csv_sheets`, `markdown_sheets` and `list_sheets` cut a file into sheets of cells.
- `choosing` finds the sheet that was asked for, and `headers` finds its header.
- `columns` says what each column holds, and `header_words` what its header claims.
- `interpreting` picks the results, with `row_filters` for the rows and `appearing` for how many appear.
- `odds` lists the ways to read the odds. It uses the one that fits, and asks if two differ.
- `linked_tables` rolls the tables that a result links to.
"""
