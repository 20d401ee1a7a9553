"""The scoring rules of Rocha's thesis, as published."""
