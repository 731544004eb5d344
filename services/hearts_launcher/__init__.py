"""`hearts up`: the whole system on one machine."""

import hearts_runtime.own_packages  # noqa: F401
