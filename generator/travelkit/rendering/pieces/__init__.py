"""The printed pieces: what each template is given."""
