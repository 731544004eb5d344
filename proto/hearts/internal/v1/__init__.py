"""Stored events and NATS messages."""
