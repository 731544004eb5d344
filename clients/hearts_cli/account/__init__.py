"""Signing in to a server, as a player or as its operator."""

import os

# gRPC reads this as it is imported, and would otherwise log each failed connection into the game.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
