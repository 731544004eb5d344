"""The rules of Hearts, as pure functions over immutable values.

`decide` turns a command into events or a refusal, `evolve` folds an event into a `Game`, and a `SeatView` is
all that one seat knows. Nothing here reads a clock, draws a random number or touches a file.
"""
