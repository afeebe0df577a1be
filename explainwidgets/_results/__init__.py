"""Results as plain data: nothing here holds a model or a reference row."""
