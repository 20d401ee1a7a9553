"""What a CV says, reduced to the numbers that the ranking methods read."""
