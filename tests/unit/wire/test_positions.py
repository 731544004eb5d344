from random import Random

import pytest
from hypothesis import given

from hearts.v1.advice_pb2 import Position
from hearts_engine.commands import StartDeal
from hearts_engine.game.decide import advance
from hearts_engine.game.state import Game
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.rules import STANDARD, HeartsLead, Rules
from hearts_engine.play.seat_view import PlayView, view_of
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_engine.position import ImpossiblePositionError
from hearts_locales import Language
from hearts_text.positions import position_error_text
from hearts_wire.positions import checked_view_from, position_of, view_from
from tests.stories import after, any_rules, moments, new_game, playing, seeds
from tests.unit.wire.mutations import mutated

HAND = "5C KC 3D 9D JD 4S 7S QS 2H 6H 8H TH AH"
PASSED = {"direction": "PASS_DIRECTION_LEFT", "given_cards": "KC 3D 9D", "received_cards": "AC 4D 5D"}
ANY_CLUB = {"any_club_opens": True}


def position(plays="2C", **fields):
    """Seat 1's, after seat 0 has led."""
    usual = {"seat": 1, "direction": "PASS_DIRECTION_NONE", "dealt_cards": HAND, "first_leader": 0}
    fields = usual | fields
    lists = {key: value.split() for key, value in fields.items() if key.endswith("_cards")}
    return Position(plays=plays.split(), **fields | lists)


@given(seeds, any_rules)
def test_every_position_of_a_real_game_is_accepted(seed, rules):
    for _, _, game in moments(seed, rules, deals=2):
        for seat in () if game.moon_options else game.waiting_for:
            view = game.view_of(seat)
            assert checked_view_from(position_of(view)) == view_from(position_of(view)) == view


@pytest.mark.parametrize(
    ("impossible", "sentence"),
    [
        (position(seat=4), "seat is 4, but seats are 0 to 3."),
        (position(first_leader=-1), "first_leader is -1, but"),
        (position(first_leader=None), "first_leader is needed"),
        (position(direction=0), "direction must be left,"),
        (position(**PASSED, rules={"passing": False}), "The rules allow no passing"),
        (position(totals=[0, 0, 0]), "totals must be empty, or four"),
        (position(totals=[0, 0, -1, 0]), "totals must be empty, or four"),
        (position(totals=[100, 4, 0, 26]), "the game is already over"),
        (position(dealt_cards="5C"), "dealt_cards must hold 13 cards, not 1."),
        (position(dealt_cards=HAND.replace("KC", "5C")), "dealt_cards holds 5C twice."),
        (position(given_cards="KC 3D 9D"), "given_cards must hold 0 cards, not 3."),
        (position(**PASSED | {"received_cards": ""}), "received_cards must hold 3 cards, not 0."),
        (position(**PASSED | {"given_cards": "KC 3D 8D"}), "gives 8D, which it was not dealt."),
        (position(**PASSED | {"received_cards": "KC 4D 5D"}), "receives KC, which it was dealt itself."),
        (position(direction="PASS_DIRECTION_LEFT"), "the seat has not passed."),
        (position(""), "the seat does not hold it."),
        (position("3C"), "Play 1: seat 0 plays 3C. The first trick must start with the two of clubs."),
        (position(totals=[0, 0, -10000, 0], rules={"moon": "subtracts"}), "from -9999 to 9999."),
        (position(deals_played=-1), "deals_played must be from 0 to 9999."),
        (position(deals_played=4, rules={"deals": 4}), "deals_played must be from 0 to 3."),
        (position("2D", rules=ANY_CLUB), "plays 2D. The first trick must start with a club."),
        (position("5C", first_leader=1, rules=ANY_CLUB), "Only the holder of the two of clubs may lead"),
        (position("3C", dealt_cards=HAND.replace("5C", "2C"), rules=ANY_CLUB), "Only the holder of the two"),
        (position("3C 5C 2C", rules=ANY_CLUB), "Play 3: seat 2 plays 2C. That card is with seat 0."),
        (position("3C KC 4C 6C 5C 7C 8C 2D 9C 3S", rules=ANY_CLUB), "nobody can hold 2C."),
        (position("2C 5C"), "Seat 2 is to play, not seat 1."),
        (position("2C 5C 2C"), "Play 3: seat 2 plays 2C. That card has been played already."),
        (position("2C 6C"), "Play 2: seat 1 plays 6C. It does not hold that card."),
        (position("2C 3D"), "Play 2: seat 1 plays 3D. This trick began with clubs"),
        (position("2C 5C KC"), "Play 3: seat 2 plays KC. That card is with seat 1."),
        (position("2C 5C 6C KC", **PASSED), "Play 4: seat 3 plays KC. That card is with seat 2."),
        (position("2C KC 2D 3C 5C 4C"), "Play 6: seat 2 plays 4C. It did not follow that suit at play 3"),
        (
            position("2C KC 3H 3C 3D 4D"),
            "Play 6: seat 2 plays 4D. It threw points on the first trick at play 3",
        ),
        (
            position("2C 5C AC 3C KH 4H 5H 2H 2D"),
            "Play 9: seat 2 plays 2D. It led hearts before they were broken",
        ),
        (position("2C AC 2D 3C", **PASSED), "nobody can hold KC."),
        (position("2C KC 3H 3C"), "seats [0, 3] can hold"),
        (position(" ".join(DECK.codes)), "A deal is over after 52 plays, and this has 52."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_what_is_wrong(impossible, sentence):
    with pytest.raises(ImpossiblePositionError) as caught:
        checked_view_from(impossible)

    text = position_error_text(caught.value)
    assert sentence in text.say(Language.ENGLISH)
    assert text.say(Language("tr")) != text.say(Language.ENGLISH)


def test_a_seat_that_led_a_heart_instead_of_the_queen_may_play_her_later():
    def seen(hearts_lead):
        hand = "5C KC 3D 4D 5D 6D 9D 4S 7S 8S KS 2H 3H"
        return position(
            "2C 5C AC 3C AH 2D 7D 2H QS 3S 2S", dealt_cards=hand, rules={"hearts_lead": hearts_lead}
        )

    assert checked_view_from(seen("instead_of_queen")).legal == Cards.parse("4S 7S 8S KS")
    with pytest.raises(ImpossiblePositionError, match="IMPOSSIBLE_PLAY"):
        checked_view_from(seen("once_broken"))


def some_deal_reaches(view: PlayView) -> bool:
    """Tries every arrangement of the few hidden cards, before the referee."""
    plays, hidden = list(view.board.plays()), list(view.outstanding)
    played = [Cards.of(card for player, card in plays if player == seat) for seat in SEATS]
    played[view.seat] |= view.hand

    def search(hands, cards):
        if cards:
            return any(
                search([*hands[:seat], hand | Cards(cards[0].bit), *hands[seat + 1 :]], cards[1:])
                for seat, hand in enumerate(hands)
                if len(hand) < 13
            )
        game = after(new_game(view.rules), StartDeal(PassDirection.NONE, tuple(hands)))
        for _, card in plays:
            if not isinstance(game := advance(game, playing(game, card.code)), Game):
                return False
        return view.given <= hands[view.direction.receiver(view.seat)]

    return search(played, hidden)


@pytest.mark.parametrize(
    "rules", [STANDARD, Rules(any_club_opens=True, hearts_lead=HeartsLead.INSTEAD_OF_QUEEN)]
)
def test_a_mutated_ending_is_accepted_only_if_some_deal_reaches_it(rules):
    chance, accepted = Random(0), 0
    for seed in range(40):
        game = [game for _, _, game in moments(seed, rules)][-7]
        for _ in range(25):
            try:
                view = checked_view_from(mutated(position_of(view_of(game.deal, *game.waiting_for)), chance))
            except ImpossiblePositionError:
                continue
            if isinstance(view, PlayView) and len(view.outstanding) <= 6:
                assert some_deal_reaches(view)
                accepted += 1

    assert accepted > 100
