"""The browser client, which is the files in `page`."""
