"""HTML, scripts and styles that the widget, the report and a cell's output share."""
