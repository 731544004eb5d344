"""`Session` as a WebSocket."""
