from random import Random

from hypothesis import given, settings

from hearts_engine.advice import Advice, Reason
from hearts_engine.events import CardPlayed, HintGiven, ProgramTookOver
from hearts_table.games.history import BEFORE_CREATION, moments_after
from hearts_table.store.game_append import code_of, game_append
from hearts_table.views.game import summary
from tests.stories import seeds
from tests.unit.engine.game.shared_tables import BOT, NOW, busy_stream


def runs_of_events(seed):
    """The moment before each run of one to four events of a busy game, and the run's own."""
    chance, events = Random(seed), busy_stream(seed)
    for event in ProgramTookOver(0), HintGiven(0, 0, Advice((), Reason("ONLY_CARD")), BOT):
        events.insert(chance.randrange(1, len(events)), event)
    moments = [BEFORE_CREATION, *moments_after(BEFORE_CREATION, events, NOW)]
    for start, before in enumerate(moments[:-1], 1):
        yield before, moments[start : start + chance.randint(1, 4)]


def listed(moment):
    return moment.game.exists and (summary(moment), code_of(moment.game))


@settings(max_examples=10)
@given(seeds)
def test_a_game_is_listed_anew_whenever_its_line_or_its_code_changes(seed):
    for before, run in runs_of_events(seed):
        if listed(before) != listed(run[-1]):
            assert game_append("id", before, run, None).game


def test_a_run_of_cards_leaves_the_lists_alone():
    listings = {
        game_append("id", before, run, None).game
        for seed in range(5)
        for before, run in runs_of_events(seed)
        if all(isinstance(moment.event, CardPlayed) for moment in run)
    }

    assert listings == {None}
