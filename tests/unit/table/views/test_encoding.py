"""Messages that are put together from encoded parts, held to the plain way of making them."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given

from hearts.v1.table_service_pb2 import WatchResponse
from hearts.v1.update_pb2 import Update
from hearts_engine.commands import PlayCard
from hearts_engine.events import CardPlayed, ClockExtended, Ending, GameCreated
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Author, Level, Mode, Occupant
from hearts_engine.game.setup import SharedTable
from hearts_engine.game.state import Phase
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seats import SEATS, replacing
from hearts_locales import Language, available_languages
from hearts_runtime.days import Calendar
from hearts_table.games.history import BEFORE_CREATION
from hearts_table.games.recent import RECENT, Recent
from hearts_table.views import game as views
from hearts_table.views.encoded_parts import encoded_turn
from hearts_table.views.encoding import Field
from hearts_table.views.names import NO_NAMES
from hearts_table.views.updates import Updates, Viewpoint
from hearts_wire.enums import PHASES
from hearts_wire.times import timestamp
from tests.stories import house_rules, moments, seeds

PEOPLE = tuple(Occupant(f"player {seat}") for seat in SEATS)
AUTHORS = (Author(), Author(Level.EASY, "1"), Author(Level.MEDIUM, "1", timed_out=True))
MICROSECONDS = (0, 1, 128, 999_999)
CLOCKED = SharedTable(Level.EASY, timedelta(seconds=30), None, clocked=True)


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


@given(seeds, house_rules)
def test_a_cards_update_is_the_one_that_the_library_would_build(seed, rules):
    chance = Random(seed)
    spectator = Viewpoint(views.Viewer("game", "nobody", Language.ENGLISH, Calendar()))
    plays = [(game, move) for _, move, game in moments(seed, rules) if isinstance(move, PlayCard)]

    for game, move in plays:
        at = datetime.fromtimestamp(chance.uniform(0, 2**32), UTC).replace(
            microsecond=chance.choice(MICROSECONDS)
        )
        game = game._replace(occupants=PEOPLE, table=chance.choice([None, CLOCKED]), clock_started_at=at)
        event = CardPlayed(move.seat, move.card, chance.choice(AUTHORS))
        moment = BEFORE_CREATION._replace(
            event=event, game=game, update=chance.randrange(1, 20_000), at=at, is_public=True
        )
        board = game.deal.board
        plain = Update(number=moment.update, event_time=timestamp(at), phase=PHASES.numbers[game.phase])
        views.fill_turn(plain.turn, moment)
        played = plain.card_played
        played.seat, played.card, played.mover = event.seat, event.card.code, views.mover(event.author)
        played.hearts_broken = board.hearts_broken
        views.fill_trick(played.trick, board.trick if board.trick.cards else board.tricks[-1], rules.scoring)

        assert WatchResponse.FromString(spectator.encode(Updates([moment], NO_NAMES))).updates == [plain]
        assert encoded_turn(game) == plain.turn.SerializeToString()


def test_recent_moments_are_made_again_just_as_they_were():
    recent, told = Recent(), [BEFORE_CREATION]
    created = GameCreated(STANDARD, Mode.BOTS, PEOPLE, False)
    stream = [created, *(event for game, move, _ in moments(1, deals=2) for event in decide(game, move))]

    for second, event in enumerate(stream):
        told.append(told[-1].then(event, datetime.fromtimestamp(second, UTC)))
        recent.add(told[-1])

        kept = recent.moments()
        assert kept == told[-len(kept) :]
        assert min(len(told), RECENT) <= len(kept) <= 2 * RECENT
