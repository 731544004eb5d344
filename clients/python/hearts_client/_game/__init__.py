"""Following one game: its updates, its view, its turns and the fairness of its deals."""
