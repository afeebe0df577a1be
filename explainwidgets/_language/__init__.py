"""Messages by ID, their catalogues, and numbers and dates as people write them."""
