"""Hard: a learned policy, checked by playing out deals that fit what the seat knows.

`search` is the way in. Importing it loads numba, so only a process that needs Hard does.
"""
