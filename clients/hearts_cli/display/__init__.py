"""The pieces that a live game and the reports both draw. Nothing here talks to a server."""
