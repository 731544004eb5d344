"""Ways for Hard to go wrong. They are planted in a worker's interpreter, since the product has no switch."""

from hearts_engine.events import CardsPassed

# Hard passes as Medium does, and so needs no compiling, but fails for one seat.
HARD_FAILS = """
    import importlib.util, os, signal, sys, time, types

    def fail(view, *_):
        {fault}

    def choose(view, seed, style):
        from hearts_ai.medium import passing
        return fail(view) if view.totals and view.seat == {seat} else passing.pass_from(view, style)

    for name in ("hearts_ai.hard.search", "hearts_ai.hard.judging"):
        assert importlib.util.find_spec(name)
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(choose=choose, judge=fail)
"""
RAISES = "raise ValueError(view.hand)"


def held_while(file):
    """A fault that is only slow: it makes the file, and thinks until that has gone."""
    return f"""open({str(file)!r}, "w").close()
        while os.path.exists({str(file)!r}):
            time.sleep(0.01)
        from hearts_ai.medium import passing
        return passing.pass_from(view, passing.Style.HOPS)"""


def passers(cluster, game):
    return {event.seat: event.author.bot for event in cluster.events(game) if isinstance(event, CardsPassed)}
