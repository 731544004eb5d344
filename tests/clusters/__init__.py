"""Hearts on servers as operators run them: three NATS nodes, PostgreSQL with a standby, and a pooler."""
