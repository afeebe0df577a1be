"""Data-free chart specs, and the rows that fill them."""
