"""`hearts bench`: real games through the public API, on bare gRPC so that the driver takes little CPU."""
