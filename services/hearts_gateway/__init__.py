"""The gateway: the public API as Connect and gRPC-Web, and the web page. It keeps nothing."""

import hearts_runtime.own_packages  # noqa: F401
