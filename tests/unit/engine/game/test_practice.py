"""Trying a deal again from one decision."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from hearts_engine.commands import AddEntropy, PassCards, PlayCard
from hearts_engine.events import Ending, GameEnded
from hearts_engine.game.audit import BrokenStreamError, audited
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.fast_fold import fast_fold
from hearts_engine.game.players import Author, Level
from hearts_engine.game.practice import THE_PASS, once_more, try_again
from hearts_engine.game.setup import Origin, Start
from hearts_engine.game.state import NO_GAME
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import PassView
from hearts_engine.play.seats import PassDirection, added
from hearts_engine.record import read_record, record_of
from tests.stories import (
    MOON,
    after,
    after_plays,
    any_move,
    any_rules,
    dealt,
    moments,
    moments_with_moons,
    seeds,
)

BOT = Author(Level.EASY, "1")


def source_of(seed, rules, deals=3):
    *_, (_, _, game) = moments_with_moons(seed, rules, deals)
    return game


def created(command):
    return decide(NO_GAME, command, seed=b"a seed that practice has no use for")


def played_on(events, chance):
    game = fold(events)
    while not game.ending:
        move = any_move(game, chance)
        latest = decide(game, replace(move, author=BOT) if game.occupants[move.seat].bot else move, seed=b"x")
        events, game = events + latest, fold(latest, game)
    return game, events


def trick_of(view):
    return THE_PASS if isinstance(view, PassView) else len(view.board.tricks) + 1


@settings(max_examples=40)
@given(seeds, any_rules)
def test_practice_begins_with_the_very_view_of_the_decision_and_is_one_deal_of_its_own(seed, rules):
    chance, source = Random(seed), source_of(seed, rules)
    number, seat = chance.randint(1, len(source.scored)), chance.randrange(4)
    if not (choices := list(source.decisions(number, seat))):
        return
    view, cards = chance.choice([choices[0], chance.choice(choices)])

    events = created(try_again(source, number, seat, trick_of(view), "ada", Level.EASY, "first"))
    begun = fold(events)
    game, events = played_on(events, chance)

    points, start = source.scores[number - 1].points, Start(view.totals, number - 1)
    assert begun.origin == Origin("first", number, trick_of(view), seat, cards, points, start)
    assert (begun.waiting_for, begun.playing, begun.view_of(seat)) == ((seat,), (seat,), view)
    assert (len(game.scored), game.totals) == (1, added(view.totals, game.deal.points))
    assert game.winner == rules.winner(game.totals, number)
    assert next(game.decisions(1, seat))[0] == view
    assert audited(events) == fast_fold(events) == game
    assert fold(created(once_more(game))) == begun

    from_its_record = read_record(record_of(rules, game.scored, game.start))
    assert (from_its_record.scores, from_its_record.winner) == (game.scores, game.winner)


def passed_deal():
    return next(game for seed in range(0, 99, 2) if (game := source_of(seed, Rules(), 1)).deal.passes[0])


def test_another_pass_gets_the_same_cards_in_return():
    source = passed_deal()
    game = fold(created(try_again(source, 1, 2, THE_PASS, "ada", Level.HARD)))
    other_cards = tuple(source.deal.dealt[2] - source.deal.passes[2])[:3]

    game = after(game, PassCards(2, game.turn, other_cards))

    assert (tuple(game.deal.passes[2]), game.deal.received(2)) == (other_cards, source.deal.received(2))


def test_it_has_no_shuffle_to_prove_or_to_add_to():
    game = fold(created(try_again(passed_deal(), 1, 0, 3, "ada", Level.HARD)))

    assert (game.deal.shuffle, game.next_shuffle) == (None, None)
    assert decide(game, AddEntropy(0, b"", b"x")) is Refusal.SEED_HASH_STALE


@pytest.mark.parametrize(("target", "winner"), [(26, 0), (27, None)])
def test_it_has_a_winner_only_if_its_deal_would_have_ended_the_game(target, winner):
    source = after_plays(dealt(rules=Rules(target)), MOON)
    events = created(try_again(source, 1, 3, 13, "ada", Level.EASY))
    events += decide(game := fold(events), PlayCard(3, game.turn, game.origin.cards[0]))
    game = audited(events)

    assert (game.ending, game.winner, game.standings.ranks) == (Ending.FINISHED, winner, (1, 2, 2, 2))
    with pytest.raises(BrokenStreamError):
        audited([*events[:-1], GameEnded(None if winner == 0 else 0)])


def test_practice_can_itself_be_tried_again_and_keeps_the_first_games_score():
    source = source_of(0, Rules(deals=5))
    practice, _ = played_on(created(try_again(source, 3, 1, 2, "ada", Level.EASY)), Random(0))

    game = fold(created(try_again(practice, 1, 1, 5, "ada", Level.EASY)))

    assert (game.origin.deal, game.start) == (1, Start(source.scores[1].totals, 2))


@pytest.mark.parametrize(
    ("number", "seat", "trick"),
    [(0, 0, 1), (-1, 0, 1), (2, 0, 1), (1, 4, 1), (1, -1, 1), (1, 0, 14), (1, 0, -1), (1, 0, THE_PASS)],
)
def test_a_decision_that_was_never_made_is_refused(number, seat, trick):
    source = after_plays(dealt(direction=PassDirection.NONE), MOON)

    assert try_again(source, number, seat, trick, "ada", Level.EASY) is Refusal.NO_SUCH_DECISION


def test_a_deal_that_is_under_way_cannot_be_tried_again_since_that_would_show_its_cards():
    under_way = [game for _, _, game in moments(0)][-2]

    assert try_again(under_way, 1, 0, 1, "ada", Level.EASY) is Refusal.NO_SUCH_DECISION
