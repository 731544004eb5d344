"""Writing to the event store, and the lists that each append keeps up to date."""
