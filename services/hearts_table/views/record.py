"""A game as a record, with all that a dispute about it needs. Only deals that are over are in it."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import pairwise

from hearts_engine import events
from hearts_engine.game.maker import maker_of
from hearts_engine.game.state import Game
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import BySeat, Seat
from hearts_engine.record import record_of
from hearts_table.games.history import Moment


def deals_that_are_over(game: Game) -> tuple[Deal, ...]:
    return game.deals if game.ending else game.scored


def record(game_id: str, moments: list[Moment], names: BySeat[str], *, voided: bool) -> str:
    """`moments` are all of the game's."""
    created, now = moments[0].event, moments[-1]
    assert isinstance(created, events.GameCreated)
    game = now.game
    written = record_of(game.rules, deals_that_are_over(game), game.start)
    for deal, moved_for in _moves_made_for_people(moments):
        if deal < len(written["deals"]):
            written["deals"][deal].setdefault("moved_for", []).append(moved_for)
    about = {
        "id": game_id,
        "label": game.label,
        "mode": game.mode,
        "maker": maker_of(created),
        "rated": game.is_rated,
        "voided": voided,
        "created": _time(now.created_at),
        "ended": _time(now.at) if game.ending else None,
        "ending": game.ending.name.lower() if game.ending else None,
        "totals": game.totals,
        "ranks": game.standings.ranks,
        "seats": [
            {"player_id": person, "name": name, "bot": None if person else bot}
            for (person, bot), name in zip(game.occupants, names, strict=True)
        ],
        "programs": sorted(game.programs),
        "seat_changes": list(_seat_changes(moments)),
    }
    if origin := game.origin:
        about["tried_again"] = {"seat": origin.seat, "deal": origin.deal, "trick": origin.trick}
    return json.dumps({"format": written["format"], "game": about} | written)


def _moves_made_for_people(moments: list[Moment]) -> Iterator[tuple[int, dict[str, object]]]:
    """Each with its deal, counted from 0."""
    for moment in moments:
        move, game = moment.event, moment.game
        if isinstance(move, events.MoveEvent) and (by := _chooser(move, game)):
            assert game.deal is not None
            play = len(list(game.deal.board.plays())) if game.deal.board else 0
            yield (
                len(game.scored),
                {"seat": move.seat, "play": play, **_chosen(move), "by": by, "time": _time(moment.at)},
            )


def _chosen(move: events.MoveEvent) -> dict[str, str]:
    if isinstance(move, events.MoonChosen):
        return {"cards": "", "moon_choice": move.moon}
    return {"cards": move.card.code if isinstance(move, events.CardPlayed) else str(move.cards)}


def _chooser(move: events.MoveEvent, game: Game) -> str | None:
    """Who chose in a person's place. Once a program has chosen, all the seat's moves count as its."""
    if not game.occupants[move.seat].player_id:
        return None
    if move.author.bot:
        return "clock" if move.author.timed_out else "stand-in"
    return "program" if move.seat in game.programs else None


def _seat_changes(moments: list[Moment]) -> Iterator[dict[str, object]]:
    """Each names its person, since a seat can change hands."""
    for before, moment in pairwise(moments):
        if moment.is_public and before.game.has_started and (found := _seat_change(moment.event)):
            seat, change = found
            person = moment.game.occupants[seat].player_id or before.game.occupants[seat].player_id
            yield {"seat": seat, "player_id": person, "change": change, "time": _time(moment.at)}


def _seat_change(event: events.Event | None) -> tuple[Seat, str] | None:
    match event:
        case events.PlayerJoined():
            return event.seat, "joined"
        case events.PlayerLeft():
            return event.seat, event.departure.name.lower()
        case events.PlayerReturned():
            return event.seat, "returned"
        case events.PresenceChanged():
            return event.seat, "away" if event.away else "back"
        case events.ProgramTookOver():
            return event.seat, "program"
        case events.HintGiven():
            return event.seat, "hint"
    return None


def _time(at: datetime) -> str:
    return at.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
