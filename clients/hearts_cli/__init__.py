"""The `hearts` command."""

import hearts_runtime.own_packages  # noqa: F401
