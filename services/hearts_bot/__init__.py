"""The bot service: stateless workers that answer a seat's view with a move."""

import hearts_runtime.own_packages  # noqa: F401
