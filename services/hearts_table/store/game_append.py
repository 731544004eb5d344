"""What one command adds to the store."""

from datetime import datetime, timedelta

from hearts_engine.game.clock import due_at
from hearts_engine.game.state import Game
from hearts_runtime.store.codec import encode
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.games.history import Moment
from hearts_table.notifications.causes import notifications
from hearts_table.store.writer import Append, RequestKey
from hearts_table.views.encoded_parts import encoded_turn
from hearts_table.views.game import summary

BOT_PATIENCE = timedelta(seconds=2)
"""How long a bot's move may take before it is asked for again."""

QUICK_MATCH = "quick"
"""The code of the open quick match. Codes are unique, so players who arrive together share one lobby."""


def game_append(game_id: str, before: Moment, moments: list[Moment], key: RequestKey | None) -> Append:
    after = moments[-1] if moments else before
    old, new = before.game, after.game
    return Append(
        game_id,
        "game",
        before.version,
        before.at,
        [encode(moment.event) for moment in moments if moment.event],
        after.at,
        new.ending is not None,
        needs_the_server_at(after),
        key,
        _listing(old, after) if _is_listed_anew(old, new) else None,
        status(after),
        notifications(old, new),
    )


def status(now: Moment) -> bytes:
    return encoded_turn(now.game)


def needs_the_server_at(now: Moment) -> datetime | None:
    return now.at + BOT_PATIENCE if now.game.waiting_for_bots else due_at(now.game)


def _is_listed_anew(old: Game, new: Game) -> bool:
    """Most commands are cards, which change nothing in a list until a deal ends."""
    return (
        new.phase is not old.phase
        or new.scores is not old.scores
        or new.occupants is not old.occupants
        or new.hints is not old.hints
        or new.programs is not old.programs
        or (new.table is not old.table and _listed_of_its_table(new) != _listed_of_its_table(old))
    )


def _listed_of_its_table(game: Game) -> object:
    return game.table and (game.table.away_since, game.is_rated, code_of(game))


def _listing(old: Game, after: Moment) -> dict[str, object]:
    new = after.game
    listing: dict[str, object] = {
        "created_at": after.created_at,
        "summary": summary(after).SerializeToString(),
        "old_code": code_of(old),
        "new_code": code_of(new),
        "label": new.label or None,
        "request_id": REQUEST_ID.get(),
    }
    if new.occupants is old.occupants and not new.ending:
        return listing
    return listing | {
        "players": [person for person, _ in new.occupants],
        "arrived": [person for person, bot in set(new.occupants) - set(old.occupants) if person and not bot],
        "departed": [person for person, _ in old.occupants if person and new.seat_of(person) is None],
    }


def code_of(game: Game) -> str | None:
    """An invite code leads to its game until that ends."""
    if game.hosting:
        return None if game.ending else game.hosting.invite_code
    return QUICK_MATCH if game.lobby and not game.lobby.complete else None
