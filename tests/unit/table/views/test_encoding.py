"""Messages that are put together from encoded parts, held to the plain way of making them."""

from random import Random

import pytest
from hypothesis import given

from hearts.v1.table_service_pb2 import WatchResponse
from hearts.v1.update_pb2 import Update
from hearts_engine.events import ClockExtended, Ending
from hearts_engine.game.players import Level, Occupant
from hearts_engine.game.state import Phase
from hearts_engine.play.seats import SEATS, replacing
from hearts_locales import available_languages
from hearts_runtime.days import Calendar
from hearts_table.games.history import BEFORE_CREATION
from hearts_table.views import game as views
from hearts_table.views.encoding import Field
from hearts_table.views.names import NO_NAMES
from hearts_table.views.updates import Updates, Viewpoint
from tests.stories import house_rules, moments, seeds

PEOPLE = tuple(Occupant(f"player {seat}") for seat in SEATS)


@pytest.mark.parametrize("length", [0, 1, 120, 127, 128, 1010, 1023, 1024, 16_383, 16_384, 3_000_000])
def test_a_field_is_encoded_as_the_library_does_it(length):
    update = Update(card_played={"card": "x" * length})

    encoded = Field(WatchResponse.UPDATES_FIELD_NUMBER).holding(update.SerializeToString())

    assert encoded == WatchResponse(updates=[update]).SerializeToString()


@given(seeds, house_rules)
def test_each_update_has_the_hand_that_a_snapshot_would(seed, rules):
    chance = Random(seed)
    seat, language = chance.choice(SEATS), chance.choice(available_languages())
    viewpoint = Viewpoint(views.Viewer("game", f"player {seat}", language, Calendar()))
    away = replacing(PEOPLE, seat, PEOPLE[seat]._replace(bot=Level.MEDIUM))
    games = [
        game._replace(occupants=away if chance.random() < 0.1 else PEOPLE)
        for _, _, game in moments(seed, rules, deals=2)
    ]
    games = games[: chance.randrange(len(games)) + 1]

    for game in [*games, games[-1]._replace(phase=Phase.ENDED, ending=Ending.ABORTED)]:
        moment = BEFORE_CREATION._replace(event=ClockExtended(), game=game, is_public=True)
        (update,) = WatchResponse.FromString(viewpoint.encode(Updates([moment], NO_NAMES))).updates
        assert update.hand == views.hand(game, seat, language)
