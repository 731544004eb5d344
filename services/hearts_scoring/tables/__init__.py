"""Writing scoring's tables. Each function runs inside `schema.writing`."""
