"""The commands that show something and end. Each report is fetched in one file and drawn in its `_page`."""
