"""What players see, as Rich renderables in their language. Nothing here talks to a server."""
