"""Charts of one instance."""
