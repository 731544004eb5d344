"""NATS: news between the services, and work for the bots."""
