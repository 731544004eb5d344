"""A service's process: its start and stop, tasks, timers and ports."""
