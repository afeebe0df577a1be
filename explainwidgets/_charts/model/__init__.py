"""Charts of many instances."""
