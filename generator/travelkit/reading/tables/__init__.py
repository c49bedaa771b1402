"""Tables, from YAML, CSV or Markdown, to `Table`s."""
