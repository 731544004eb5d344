"""Both ends of the engine protocol. An engine plays one seat, and answers each line with one line."""
