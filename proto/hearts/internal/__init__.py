"""What the services store and say to each other. Never sent to a client."""
