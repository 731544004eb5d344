"""Creating games, and bringing people to the same one."""
