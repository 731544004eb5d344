"""A game as a record, with all that a dispute about it needs. Only deals that are over are in it."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TypeAlias

from hearts_engine import events
from hearts_engine.game.maker import maker_of
from hearts_engine.game.state import Game
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import BySeat
from hearts_engine.record import record_of
from hearts_table.games.history import Moment

_SeatChange: TypeAlias = events.PlayerLeft | events.PlayerReturned | events.ProgramTookOver | events.HintGiven
_SEAT_CHANGES: dict[type[_SeatChange], str] = {
    events.PlayerLeft: "left",
    events.PlayerReturned: "returned",
    events.ProgramTookOver: "program",
    events.HintGiven: "hint",
}


def deals_that_are_over(game: Game) -> tuple[Deal, ...]:
    return game.deals if game.ending else game.scored


def record(game_id: str, moments: list[Moment], names: BySeat[str], *, voided: bool) -> str:
    """`moments` are all of the game's."""
    created, now = moments[0].event, moments[-1]
    assert isinstance(created, events.GameCreated)
    game = now.game
    written = record_of(game.rules, deals_that_are_over(game))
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
        "seat_changes": list(_seat_changes(moments)),
    }
    return json.dumps({"format": written["format"], "game": about} | written)


def _moves_made_for_people(moments: list[Moment]) -> Iterator[tuple[int, dict[str, object]]]:
    """Each with its deal, counted from 0."""
    for moment in moments:
        move, game = moment.event, moment.game
        if isinstance(move, events.CardsPassed | events.CardPlayed) and (by := _chooser(move, game)):
            assert game.deal is not None
            play = len(list(game.deal.board.plays())) if game.deal.board else 0
            cards = move.card.code if isinstance(move, events.CardPlayed) else str(move.cards)
            yield (
                len(game.scored),
                {"seat": move.seat, "play": play, "cards": cards, "by": by, "time": _time(moment.at)},
            )


def _chooser(move: events.CardsPassed | events.CardPlayed, game: Game) -> str | None:
    """Who chose in a person's place. Once a program has chosen, all the seat's moves count as its."""
    if not game.occupants[move.seat].player_id:
        return None
    if move.author.bot:
        return "clock" if move.author.timed_out else "stand-in"
    return "program" if move.seat in game.programs else None


def _seat_changes(moments: list[Moment]) -> Iterator[dict[str, object]]:
    for moment in moments:
        for kind, change in _SEAT_CHANGES.items():
            if isinstance(moment.event, kind) and moment.is_public and moment.game.has_started:
                yield {"seat": moment.event.seat, "change": change, "time": _time(moment.at)}


def _time(at: datetime) -> str:
    return at.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
