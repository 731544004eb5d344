"""Starting processes, checking on them, and making sure that they end."""
