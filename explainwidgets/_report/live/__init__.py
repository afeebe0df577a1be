"""A report that carries the model, as data from which the page's scripts work out its answers."""
