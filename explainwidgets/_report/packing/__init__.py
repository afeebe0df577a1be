"""The cases and charts as compressed blocks, which the page's scripts decode."""
