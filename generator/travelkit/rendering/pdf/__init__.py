"""HTML to PDF, and PDFs to one book."""
