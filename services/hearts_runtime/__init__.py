"""What the services share: settings, the event store, the bus, tokens and serving."""
