"""The scoring service: finished games, replayed into results and statistics."""
