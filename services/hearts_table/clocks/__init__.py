"""Keeping time: no process holds a timer, and every replica sweeps the store."""
