"""The cards, and how one deal is played and scored."""
