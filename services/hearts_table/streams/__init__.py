"""The calls that stay open: `Watch`, `Session`, and the gateways' `Relay`."""
