"""The output folder and the preview server."""
