"""The gRPC handlers. Each converts its request, calls one thing and converts the result."""
