from random import Random

from hypothesis import given, settings

from hearts_engine.events import AlreadySo, GameCreated
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.fast_fold import fast_fold
from tests.stories import any_rules, moments_with_moons, seeds
from tests.unit.engine.game.shared_tables import NOW, busy_stream, under_way


@settings(max_examples=25)
@given(seeds, any_rules)
def test_a_fast_fold_is_a_fold_wherever_a_run_of_cards_is_broken_or_ends(seed, rules):
    chance, steps = Random(seed), moments_with_moons(seed, rules, deals=2)
    events = [GameCreated(rules), *(event for game, command, _ in steps for event in decide(game, command))]
    for _ in range(3):
        events.insert(chance.randrange(1, len(events)), AlreadySo(0))

    for stream in events, events[: chance.randrange(len(events))]:
        assert fast_fold(stream) == fold(stream)


@settings(max_examples=25)
@given(seeds)
def test_a_fast_fold_is_a_fold_when_bots_play_for_people(seed):
    events = busy_stream(seed)

    for stream in events, events[: Random(seed).randrange(len(events))]:
        assert fast_fold(stream) == fold(stream)


def test_a_card_changes_only_the_deal_the_table_the_turn_and_the_clock():
    game, other = under_way("bo"), under_way("cem")._replace(deal=under_way().deal.after_exchange())

    assert game.after_cards(3, other.deal, other.table, NOW.max) == game._replace(
        deal=other.deal, table=other.table, turn=game.turn + 3, clock_started_at=NOW.max
    )
