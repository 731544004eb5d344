from datetime import UTC, datetime

import pytest

from hearts_engine.advice import Advice, Reason
from hearts_engine.cards import parse_cards
from hearts_engine.events import CardPlayed, DealEnded, DealStarted, GameCreated, GameEnded, HintGiven
from hearts_engine.players import Author, Level
from hearts_engine.seats import PassDirection
from hearts_runtime.store import Stored
from hearts_scoring.results import result_of
from tests.stories import MOON, ONE_SUIT_EACH


@pytest.mark.parametrize(("hinted_seat", "won"), [(0, False), (1, True)])
def test_a_winner_who_took_a_hint_ranks_first_but_has_no_win(hinted_seat, won):
    events = [
        GameCreated(hints_allowed=True),
        DealStarted(PassDirection.NONE, ONE_SUIT_EACH),
        HintGiven(hinted_seat, 0, Advice(parse_cards("2C"), Reason("ONLY_CARD")), Author(Level.HARD, "3")),
        *(CardPlayed(number % 4, card) for number, card in enumerate(parse_cards(MOON))),
        DealEnded((0, 26, 26, 26)),
        GameEnded(0),
    ]

    winner = result_of("game", [Stored(event, datetime.now(UTC)) for event in events]).seats[0]

    assert (winner.rank, winner.won, winner.assisted) == (1, won, not won)
