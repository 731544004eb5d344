"""The scoring service: finished games, replayed into results, statistics, par, ratings and leaderboards."""

import hearts_runtime.own_packages  # noqa: F401
