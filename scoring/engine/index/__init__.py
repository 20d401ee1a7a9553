"""The arrays behind a pool: tables by CV, inverted into shards, read through selections."""
