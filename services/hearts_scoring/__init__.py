"""The scoring service: finished games, replayed into results, statistics, par, ratings and leaderboards."""
