"""Opening what users upload, for every package that takes files."""
