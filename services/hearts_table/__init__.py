"""The table service: players, commands and streams. It alone writes game events."""

import hearts_runtime.own_packages  # noqa: F401
