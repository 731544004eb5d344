"""What holds in every game."""

from random import Random

from hypothesis import given, settings

from hearts_engine.commands import PlayCard
from hearts_engine.events import DealEnded, GameCreated
from hearts_engine.game.audit import audited
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.state import Phase
from hearts_engine.play.cards import DECK
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seat_view import PlayView, view_of
from hearts_engine.play.seats import SEATS
from tests.stories import (
    any_rules,
    moments,
    moments_with_moons,
    seeds,
    some_moment,
    with_hidden_cards_rearranged,
)


@given(seeds, any_rules)
def test_every_card_is_always_in_exactly_one_place(seed, rules):
    for _, _, game in moments(seed, rules):
        played = [card for _, card in game.deal.board.plays()] if game.deal.board else []
        assert sorted([*played, *(card for hand in game.deal.hands for card in hand)]) == list(DECK)


@settings(max_examples=20)
@given(seeds, any_rules)
def test_the_referee_accepts_exactly_the_options_and_gives_their_reason_against_the_rest(seed, rules):
    for _, _, game in moments(seed, rules):
        for seat in SEATS if game.phase is Phase.PLAYING else ():
            options = game.deal.options(seat)
            assert options.legal <= game.deal.hands[seat]
            assert bool(options.legal) == (seat in game.waiting_for)
            for card in game.deal.hands[seat]:
                decision = decide(game, PlayCard(seat, game.turn, card))
                refusal = decision if isinstance(decision, Refusal) else None
                assert refusal is (None if card in options.legal else options.against_the_rest)


@given(seeds, any_rules)
def test_the_events_alone_rebuild_a_game_and_its_totals(seed, rules):
    steps = list(moments_with_moons(seed, rules, deals=8))
    events = [GameCreated(rules), *(event for game, command, _ in steps for event in decide(game, command))]
    scores = [event.points for event in events if isinstance(event, DealEnded)]
    _, _, game = steps[-1]
    assert fold(events) == game
    assert audited(events) == game
    assert {sum(points) + 10 * rules.jack_of_diamonds for points in scores} <= {26, 3 * 26, -26}
    assert game.totals == tuple(map(sum, zip(*scores, strict=True)))
    assert game.winner == rules.winner(game.totals, len(scores))
    assert game.winner is None or game.totals[game.winner] < sorted(game.totals)[1]


@given(seeds, any_rules)
def test_a_view_does_not_change_when_the_hidden_cards_are_rearranged(seed, rules):
    game = some_moment(seed, rules)
    for seat in SEATS:
        rearranged = with_hidden_cards_rearranged(game, seat, Random(seed))
        assert view_of(rearranged.deal, seat) == view_of(game.deal, seat)


@given(seeds)
def test_a_seat_remembers_what_it_was_dealt_and_knows_what_is_outstanding(seed):
    deal = some_moment(seed).deal
    for seat in SEATS:
        view = view_of(deal, seat)
        if isinstance(view, PlayView):
            assert view.dealt == deal.dealt[seat]
            assert view.outstanding == DECK - deal.board.played - deal.hands[seat]
        else:
            assert view.hand == deal.dealt[seat]
