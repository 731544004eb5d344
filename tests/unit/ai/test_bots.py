"""What holds for every bot, over seeded deals."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import assume, given, settings

from hearts_ai.blunders import sound_cards
from hearts_ai.bots import choose
from hearts_ai.ranks import highest, lowest
from hearts_ai.reading import Reading
from hearts_engine.commands import PassCards, PlayCard
from hearts_engine.game.players import Level, Style
from hearts_engine.game.state import Phase
from hearts_engine.play.cards import DECK, QUEEN_OF_SPADES, SPADES, Cards
from hearts_engine.play.seat_view import PassView, view_of
from hearts_engine.play.seats import SEATS
from tests.stories import (
    after_plays,
    any_move_by,
    any_rules,
    dealt,
    moments,
    seeds,
    some_moment,
    with_hidden_cards_rearranged,
)


def bots(*levels, style=Style.HOPS):
    """Moves for a table with these levels in its seats, where None plays at random."""

    def move(game, chance):
        seat = game.waiting_for[0]
        if levels[seat] is None or game.phase is Phase.CHOOSING:
            return any_move_by(seat, game, chance)
        view = view_of(game.deal, seat, game.totals)
        cards = choose(view, levels[seat], chance.getrandbits(64), style).cards
        return (
            PassCards(seat, game.turn, cards)
            if isinstance(view, PassView)
            else PlayCard(seat, game.turn, *cards)
        )

    return move


def points_saved_a_deal(level, rival, deals=100):
    """Two seats against two, and each deal again with the sides swapped."""
    saved = 0
    for seed in range(deals):
        for table in ((level, rival) * 2, (rival, level) * 2):
            *_, (_, _, game) = moments(seed, move=bots(*table))
            saved += sum(-game.totals[seat] if table[seat] is level else game.totals[seat] for seat in SEATS)
    return saved / deals / 4


def choices_in(games):
    """The positions with more than one card to follow or discard."""
    in_a_trick = (game for game in games if game.phase is Phase.PLAYING and game.deal.board.trick.cards)
    views = (view_of(game.deal, game.waiting_for[0]) for game in in_a_trick)
    return [view for view in views if len(view.legal) > 1]


def moon_chase(chance):
    """Seat 0 is dealt high cards and plays from the top, while the others feed it their points."""
    strong = chance.sample([card for card in DECK if card.rank > 10], 13)
    rest = chance.sample(list(DECK - Cards.of(strong)), 39)
    game = dealt(tuple(map(Cards.of, (strong, rest[:13], rest[13:26], rest[26:]))))
    while game.phase is Phase.PLAYING:
        yield game
        [seat] = game.waiting_for
        legal = game.deal.options(seat).legal
        card = highest(legal) if seat == 0 else lowest((legal & game.rules.scoring.penalty_cards) or legal)
        game = after_plays(game, card.code)


@cache
def choices_in_random_deals():
    return choices_in(game for seed in range(400) for _, _, game in moments(seed))


@cache
def choices_in_moon_chases():
    return choices_in(game for seed in range(800) for game in moon_chase(Random(seed)))


def medium(view):
    return set(choose(view, Level.MEDIUM, seed=0).cards)


def medium_hard_and_sound(view):
    return medium(view) | set(choose(view, Level.HARD, seed=0).cards) | set(sound_cards(view))


@pytest.mark.parametrize("level", Level)
@settings(max_examples=15)
@given(seed=seeds, rules=any_rules)
def test_the_referee_accepts_every_move_of_a_bot_under_any_house_rules(level, seed, rules):
    *_, (_, _, game) = moments(seed, rules, move=bots(*[level] * 4, style=list(Style)[seed % 3]))
    assert game.deal.is_finished


@pytest.mark.parametrize("level", Level)
@given(seed=seeds, rules=any_rules)
def test_rearranging_the_hidden_cards_never_changes_a_choice(level, seed, rules):
    game = some_moment(seed, rules)
    assume(game.phase is not Phase.CHOOSING)
    seat = game.waiting_for[0]
    rearranged = with_hidden_cards_rearranged(game, seat, Random(seed))
    views = [view_of(each.deal, seat, each.totals) for each in (game, rearranged)]
    assert choose(views[0], level, seed) == choose(views[1], level, seed)


@given(seeds, any_rules)
def test_a_seat_never_rules_out_a_card_that_another_really_holds(seed, rules):
    for _, _, game in moments(seed, rules):
        if game.phase is Phase.PLAYING:
            [seat] = game.waiting_for
            may_hold = Reading(view_of(game.deal, seat)).may_hold
            assert all(game.deal.hands[other] <= may_hold[other] for other in SEATS if other != seat)


def test_there_is_always_a_sound_card_and_it_is_legal():
    for view in (*choices_in_random_deals(), *choices_in_moon_chases()):
        assert sound_cards(view)
        assert sound_cards(view) <= view.legal


def test_with_no_moon_in_sight_the_queen_is_always_ducked_or_dropped():
    seen = Counter()
    for view in choices_in_random_deals():
        trick, legal = view.board.trick, view.legal
        if view.board.taken.count(0) > 2 or not legal.below(trick.best):
            continue
        plays_last = len(trick.cards) == 3
        if QUEEN_OF_SPADES in legal and trick.best in SPADES.above(QUEEN_OF_SPADES):
            seen["dropped under a higher spade"] += 1
            assert medium_hard_and_sound(view) == {QUEEN_OF_SPADES}
        elif QUEEN_OF_SPADES in legal:
            seen["kept from winning"] += 1
            assert QUEEN_OF_SPADES not in (medium_hard_and_sound(view) if plays_last else medium(view))
        elif QUEEN_OF_SPADES in trick.cards and legal.above(trick.best):
            seen["not overtaken"] += 1
            assert (medium_hard_and_sound(view) if plays_last else medium(view)) <= set(
                legal.below(trick.best)
            )
    assert len(seen) == 3


def test_the_last_seat_to_play_never_completes_a_moon_that_it_could_stop():
    chances = 0
    for view in choices_in_moon_chases():
        stoppers = {card for card in view.legal if view.board.after(card).shooter in (None, view.seat)}
        if stoppers and stoppers != set(view.legal):
            chances += 1
            assert medium_hard_and_sound(view) <= stoppers
    assert chances >= 5


def test_easy_is_usually_attentive_but_not_always():
    views = [view for view in choices_in_random_deals()[:3000] if view.legal.below(view.board.trick.best)]
    could_win = [view for view in views if view.legal.above(view.board.trick.best)]
    ducked = [
        choose(view, Level.EASY, seed).cards[0] < view.board.trick.best for seed, view in enumerate(could_win)
    ]
    assert 0.75 < sum(ducked) / len(ducked) < 0.95


@pytest.mark.strength
def test_each_level_beats_the_one_below():
    assert points_saved_a_deal(Level.HARD, Level.MEDIUM, deals=40) > 1
    assert points_saved_a_deal(Level.MEDIUM, Level.EASY) > 1.5
    assert points_saved_a_deal(Level.EASY, None) > 1.5
