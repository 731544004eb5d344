"""What `hearts league` finds and shows."""
