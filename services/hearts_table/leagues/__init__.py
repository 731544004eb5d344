"""Standing groups of friends. Each league is a stream of events."""
