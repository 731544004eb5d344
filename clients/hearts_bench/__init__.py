"""The loads of `hearts bench`: real games through the public API.

They use bare gRPC and WebSockets instead of the SDK, so that the driver takes little CPU from the server.
"""
