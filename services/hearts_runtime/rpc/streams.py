"""The fixed limits of streams, which the table service and the gateway both keep to."""

MAX_WAITING_BYTES = 16 << 20
"""A stream that has this much waiting for its reader is ended."""
MAX_FRAMES = 1000
"""In one `RelayRequest`."""
WINDOW_BYTES = 64 << 10
"""A socket is not read while this much of what it sent waits for its session."""
MAX_REFUSALS = 100
"""A socket is closed at this many unreadable commands, or at this many before its first good token."""
