"""One adapter for any model, and a module for what is particular to each library."""
