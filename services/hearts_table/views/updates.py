"""A stored event as one viewer may see it."""

from typing import assert_never

from hearts.v1 import update_pb2 as api
from hearts.v1.table_service_pb2 import WatchResponse
from hearts_engine import events
from hearts_engine.game.state import Game
from hearts_engine.play.cards import Cards
from hearts_engine.play.seats import Seat
from hearts_engine.play.shuffle import Shuffle
from hearts_table.games.history import Moment
from hearts_table.views import game as views
from hearts_table.views import table
from hearts_table.views.encoded_parts import encoded_card, encoded_hand, encoded_state, encoded_turn
from hearts_table.views.encoding import Field
from hearts_table.views.names import Names


def games_that_show_names(moments: list[Moment]) -> list[Game]:
    return [moment.game for moment in moments if moment.is_public and isinstance(moment.event, _WITH_NAMES)]


_WITH_NAMES = events.GameCreated | events.SeatingEvent | events.HintGiven
_SAME_FOR_ALL = events.CardPlayed | events.MoonChosen | events.DealEnded | events.GameEnded
_UPDATES, _HAND = Field(WatchResponse.UPDATES_FIELD_NUMBER), Field(api.Update.HAND_FIELD_NUMBER)


class Updates:
    """The updates that some moments make. What their watchers share is encoded once."""

    __slots__ = ("names", "public")

    def __init__(self, moments: list[Moment], names: Names, last_turn: bytes | None = None) -> None:
        """`last_turn` is the last moment's, if that has been encoded already."""
        self.names = names
        self.public = [
            _prepared(moment, last_turn if moment is moments[-1] else None)
            for moment in moments
            if moment.is_public
        ]


class Viewpoint:
    """Makes one viewer's updates. Their seat and their hand often stay as they were, so both are kept."""

    __slots__ = ("_hand", "_idle_with", "_occupants", "_phase", "_seat", "_viewer")

    def __init__(self, viewer: views.Viewer) -> None:
        self._viewer = viewer
        self._occupants: object = None
        self._phase: object = None
        self._seat: Seat | None = None
        self._hand = b""
        self._idle_with: Cards | None = None
        """Its cards, unless the game was waiting for it. An idle hand depends only on them and the phase."""

    def encode(self, updates: Updates) -> bytes:
        """As a WatchResponse, which is empty if there are none."""
        message = b""
        for moment, update, is_whole, occupants, phase, idle_hands in updates.public:
            if occupants is not self._occupants or phase is not self._phase:
                self._occupants, self._phase, self._idle_with = occupants, phase, None
                self._seat = moment.game.seat_of(self._viewer.player_id)
            seat = self._seat
            if not is_whole:
                update += _own(moment, seat, self._viewer, updates.names)
            if seat is not None:
                if (idle_with := idle_hands[seat]) is None or idle_with is not self._idle_with:
                    self._hand = _HAND.holding(encoded_hand(moment.game, seat, self._viewer.language))
                    self._idle_with = idle_with
                update += self._hand
            message += _UPDATES.head(len(update)) + update
        return message


def _prepared(
    moment: Moment, turn: bytes | None
) -> tuple[Moment, bytes, bool, object, object, list[Cards | None]]:
    """With what anyone may see, whether that includes the event, and what a hand depends on."""
    game, event = moment.game, _event_for_all(moment)
    idle_hands: list[Cards | None] = [*game.deal.hands] if game.deal else [None] * 4
    for seat in game.waiting_for:
        idle_hands[seat] = None
    state = encoded_state(moment, turn or encoded_turn(game))
    return moment, state + event, bool(event), game.occupants, game.phase, idle_hands


def _event_for_all(moment: Moment) -> bytes:
    """Empty unless it is one that looks the same to all."""
    game, event = moment.game, moment.event
    match event:
        case events.CardPlayed():
            return encoded_card(game, event)
        case events.MoonChosen():
            chosen = api.MoonChosen(seat=event.seat, moon=event.moon, mover=views.mover(event.author))
            return api.Update(moon_chosen=chosen).SerializeToString()
        case events.DealEnded():
            return api.Update(deal_ended=api.DealEnded(deal=views.last_open_deal(game))).SerializeToString()
        case events.GameEnded():
            ended = api.GameEnded(outcome=views.outcome(game), unfinished_deal=views.deal_cut_short(game))
            return api.Update(game_ended=ended).SerializeToString()
    return b""


def _own(moment: Moment, seat: Seat | None, viewer: views.Viewer, names: Names) -> bytes:
    """Any other event, as one seat or a spectator may see it."""
    game, event, update = moment.game, moment.event, api.Update()
    assert not isinstance(event, _SAME_FOR_ALL)
    match event:
        case events.CardsPassed():
            cards = event.cards.codes if event.seat == seat else ()
            update.cards_passed.CopyFrom(
                api.CardsPassed(seat=event.seat, cards=cards, mover=views.mover(event.author))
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
