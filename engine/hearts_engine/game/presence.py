"""Going away from a shared table, and coming back. Unlike leaving, it does not cost a person their seat."""

from datetime import datetime

from hearts_engine.commands import NotePresence
from hearts_engine.events import Event, InviteeChanged, PresenceChanged
from hearts_engine.game.hosting import with_hand_over
from hearts_engine.game.seating import comes_too_often
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat


def who_is_away(game: Game) -> dict[str, bool]:
    """Of all whose presence matters: the people who play, and those whom a rematch still awaits."""
    if game.table is None or game.ending:
        return {}
    lobby = game.lobby
    awaited = (
        {each: each in lobby.gone for each in lobby.awaited if each not in lobby.declined} if lobby else {}
    )
    return awaited | {
        person: game.is_away(seat) for seat, (person, bot) in enumerate(game.occupants) if person and not bot
    }


def note(game: Game, command: NotePresence, at: datetime) -> list[Event]:
    person, away = command.player_id, command.away
    if who_is_away(game).get(person, away) == away or (not away and comes_too_often(game, person)):
        return []
    seat = game.seat_of(person)
    return [InviteeChanged(person, gone=away)] if seat is None else change(game, seat, away, at)


def change(game: Game, seat: Seat, away: bool, at: datetime) -> list[Event]:
    return with_hand_over(game, [PresenceChanged(seat, away)], at)
