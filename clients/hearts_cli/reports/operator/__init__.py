"""What an operator's commands print."""
