"""What the services share: settings, the event store, NATS, tokens and serving."""
