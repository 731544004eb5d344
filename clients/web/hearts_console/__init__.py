"""The operator's console, which is the files in `page`."""
