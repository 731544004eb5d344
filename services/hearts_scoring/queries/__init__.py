"""Reading scoring's tables. Each function runs inside `schema.reading`."""
