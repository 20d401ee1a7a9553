"""Word-processor files and HTML: documents that flow, with no fixed positions."""
