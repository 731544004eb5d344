"""PostgreSQL and NATS in a data folder: on loopback, and closed to anyone without its secrets."""
