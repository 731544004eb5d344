"""Trains Hard's weights by self-play: `make weights`. It is not part of the distribution."""
