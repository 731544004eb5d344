"""Hard: a learned policy, checked by playing out deals that fit what the seat knows.

`search` and `judging` are the ways in. Importing them loads numba, so only a process that needs Hard does.
"""
