"""Tables with text: the other columns are the first parts, and the words follow."""
