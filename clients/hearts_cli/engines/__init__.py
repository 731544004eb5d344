"""Both ends of the engine protocol: one seat, one line in, one line out."""
