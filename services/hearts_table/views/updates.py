"""A stored event as one viewer may see it."""

from typing import assert_never

from hearts.v1 import game_pb2
from hearts.v1 import update_pb2 as api
from hearts.v1.table_service_pb2 import WatchResponse
from hearts_engine import events
from hearts_engine.game.players import Author
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat
from hearts_engine.play.shuffle import Shuffle
from hearts_table.games.history import Moment
from hearts_table.views import game as views
from hearts_table.views import table
from hearts_table.views.encoded_hand import encoded_hand
from hearts_table.views.encoding import Field
from hearts_table.views.names import Names
from hearts_wire.enums import PHASES
from hearts_wire.times import set_time


def games_that_show_names(moments: list[Moment]) -> list[Game]:
    return [moment.game for moment in moments if moment.is_public and isinstance(moment.event, _WITH_NAMES)]


_WITH_NAMES = events.GameCreated | events.SeatingEvent | events.HintGiven
_SAME_FOR_ALL = events.CardPlayed | events.DealEnded | events.GameEnded
_UPDATES, _HAND = Field(WatchResponse.UPDATES_FIELD_NUMBER), Field(api.Update.HAND_FIELD_NUMBER)


class Updates:
    """The updates that some moments make. What their watchers share is encoded once."""

    def __init__(self, moments: list[Moment], names: Names) -> None:
        self.names = names
        self.public = [
            (moment, moment.game.waiting_for, _shared(moment)) for moment in moments if moment.is_public
        ]


class Viewpoint:
    """Makes one viewer's updates. Their seat and their hand often stay as they were, so both are kept."""

    def __init__(self, viewer: views.Viewer) -> None:
        self._viewer = viewer
        self._seat: Seat | None = None
        self._occupants: object = None
        self._hand = b""
        self._idle_with: object = None
        """All that the hand depends on while the game is not waiting for it."""

    def encode(self, updates: Updates) -> bytes:
        """As a WatchResponse, which is empty if there are none."""
        parts = []
        for moment, awaited, update in updates.public:
            game = moment.game
            if game.occupants is not self._occupants:
                self._occupants, self._idle_with = game.occupants, None
                self._seat = game.seat_of(self._viewer.player_id)
            if not isinstance(moment.event, _SAME_FOR_ALL):
                update += _own(moment, self._seat, self._viewer, updates.names)
            if (seat := self._seat) is not None:
                idle_with = (game.phase, game.deal.hands[seat]) if game.deal and seat not in awaited else None
                if idle_with is None or idle_with != self._idle_with:
                    self._hand = _HAND.holding(encoded_hand(game, seat, self._viewer.language))
                    self._idle_with = idle_with
                update += self._hand
            parts.append(_UPDATES.holding(update))
        return b"".join(parts)


def _shared(moment: Moment) -> bytes:
    """What anyone may see: the event too, only if it is one that looks the same to all."""
    game, event = moment.game, moment.event
    update = api.Update(number=moment.update, phase=PHASES.numbers[game.phase])
    set_time(update.event_time, moment.at)
    views.fill_turn(update.turn, moment)
    match event:
        case events.CardPlayed():
            _fill_card_played(update.card_played, game, event)
        case events.DealEnded():
            update.deal_ended.deal.CopyFrom(views.last_open_deal(game))
        case events.GameEnded():
            ended = api.GameEnded(outcome=views.outcome(game), unfinished_deal=views.deal_cut_short(game))
            update.game_ended.CopyFrom(ended)
    return update.SerializeToString()


def _own(moment: Moment, seat: Seat | None, viewer: views.Viewer, names: Names) -> bytes:
    """Any other event, as one seat or a spectator may see it."""
    game, event, update = moment.game, moment.event, api.Update()
    assert not isinstance(event, _SAME_FOR_ALL)
    match event:
        case events.CardsPassed():
            cards = event.cards.codes if event.seat == seat else ()
            update.cards_passed.CopyFrom(
                api.CardsPassed(seat=event.seat, cards=cards, mover=_mover(event.author))
            )
        case events.PassesExchanged():
            received = game.deal.received(seat).codes if game.deal and seat is not None else ()
            update.passes_exchanged.CopyFrom(api.PassesExchanged(received_cards=received))
        case events.SeedCommitted():
            promise = api.SeedCommitted(deal=len(game.deals) + 1, seed_hash=Shuffle(event.seed).seed_hash)
            update.seed_committed.CopyFrom(promise)
        case events.DealStarted():
            update.deal_started.CopyFrom(api.DealStarted(deal=views.deal_view(game, seat)))
        case (
            events.PlayerJoined()
            | events.PlayerLeft()
            | events.PlayerReturned()
            | events.PresenceChanged()
            | events.HostChanged()
            | events.ProgramTookOver()
            | events.HintGiven()
        ):
            update.seat_changed.CopyFrom(_seat_changed(game, event, seat, viewer, names))
        case events.InviteeChanged():
            update.lobby_changed.CopyFrom(api.LobbyChanged(lobby=table.lobby(game, seat, names)))
        case events.PhraseSaid():
            words = table.phrase_text(event.phrase, viewer.language)
            update.phrase_said.CopyFrom(api.PhraseSaid(seat=event.seat, phrase=words))
        case events.GameCreated():
            update.game_created.game.CopyFrom(views.game_view(moment, viewer, names))
        case events.GameStarted():
            started = api.GameStarted(
                occupants=table.occupants(game, names.at(game)),
                rated=event.rated,
                turn_time=table.turn_time(game),
                hosting=table.hosting(game, viewer.player_id),
            )
            update.game_started.CopyFrom(started)
        case events.ClockExtended():
            update.clock_extended.SetInParent()
        case events.EntropyAdded() | events.AlreadySo() | None:
            raise AssertionError("a private event makes no update")
        case _:
            assert_never(event)
    return update.SerializeToString()


def _seat_changed(
    game: Game,
    event: events.SeatEvent | events.HintGiven,
    seat: Seat | None,
    viewer: views.Viewer,
    names: Names,
) -> api.SeatChanged:
    change = _change(event)
    return api.SeatChanged(
        seat=event.seat,
        occupant=table.occupants(game, names.at(game))[event.seat],
        lobby=table.lobby(game, seat, names),
        change=change,
        hosting=table.hosting(game, viewer.player_id),
        turn_time=table.turn_time(game),
        deal=views.deal_view(game, seat)
        if change in (api.SEAT_CHANGE_JOINED, api.SEAT_CHANGE_REMOVED)
        else None,
    )


def _change(event: events.SeatEvent | events.HintGiven) -> api.SeatChange.ValueType:
    match event:
        case events.PlayerJoined():
            return api.SEAT_CHANGE_MOVED if event.moved else api.SEAT_CHANGE_JOINED
        case events.PlayerLeft():
            return api.SeatChange.Value(f"SEAT_CHANGE_{event.departure.name}")
        case events.PlayerReturned():
            return api.SEAT_CHANGE_RETURNED
        case events.PresenceChanged():
            return api.SEAT_CHANGE_WENT_AWAY if event.away else api.SEAT_CHANGE_CAME_BACK
        case events.HostChanged():
            return api.SEAT_CHANGE_HOST
        case events.ProgramTookOver() | events.HintGiven():
            return api.SEAT_CHANGE_HELPED


def _fill_card_played(played: api.CardPlayed, game: Game, event: events.CardPlayed) -> None:
    board = game.deal.board if game.deal else None
    assert board is not None
    played.seat, played.card, played.mover = event.seat, event.card.code, _mover(event.author)
    played.hearts_broken = board.hearts_broken
    views.fill_trick(
        played.trick, board.trick if board.trick.cards else board.tricks[-1], board.rules.scoring
    )


def _mover(author: Author) -> game_pb2.Mover.ValueType:
    if author.timed_out:
        return game_pb2.MOVER_TIMEOUT
    return game_pb2.MOVER_BOT if author.bot else game_pb2.MOVER_PERSON
