"""Who is at each shared table."""
