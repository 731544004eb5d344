"""`hearts admin backup` and `hearts admin restore`."""
