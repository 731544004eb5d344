"""The gRPC API, as Python generated from the proto files beside it."""
