"""What the formats with named fields share."""
