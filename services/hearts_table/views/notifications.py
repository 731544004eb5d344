"""A stored notification as its player sees it."""

from hearts.v1 import notification_pb2 as api
from hearts.v1.game_pb2 import PHASE_ENDED, PHASE_LOBBY, GameSummary
from hearts_locales import Language, Message
from hearts_table.notifications.inbox import Stored
from hearts_wire.times import timestamp

_SENTENCES = {
    # With the names of the others at the table, and for when there are none.
    api.NOTIFICATION_KIND_SEATED: (
        Message("You have a seat at a table with {names}."),
        Message("You have a seat at a new table."),
    ),
    api.NOTIFICATION_KIND_YOUR_TURN: (
        Message("It is your turn in your game with {names}."),
        Message("It is your turn."),
    ),
    api.NOTIFICATION_KIND_REMATCH_OFFERED: (
        Message("You are invited to a rematch with {names}."),
        Message("You are invited to a rematch."),
    ),
    api.NOTIFICATION_KIND_LEFT_OUT: (
        Message("Your game with {names} started while you were away. You can still take a seat."),
        Message("Your game started while you were away. You can still take a seat."),
    ),
}


def shown(stored: Stored, game: GameSummary, language: Language) -> api.Notification:
    own_seat = game.seat if game.HasField("seat") else None
    names = [
        each.display_name
        for seat, each in enumerate(game.occupants)
        if each.display_name and seat != own_seat
    ]
    with_names, alone = _SENTENCES[stored.kind]
    return api.Notification(
        cursor=str(stored.cursor),
        event_time=timestamp(stored.at),
        kind=stored.kind,
        game=game,
        turn=stored.turn,
        rematch_of_game_id=stored.rematch_of,
        outdated=not _still_holds(stored, game),
        message=with_names.say(language, names=", ".join(names)) if names else alone.say(language),
    )


def _still_holds(stored: Stored, game: GameSummary) -> bool:
    if stored.kind == api.NOTIFICATION_KIND_REMATCH_OFFERED:
        return game.phase == PHASE_LOBBY and not game.HasField("seat")
    if stored.kind == api.NOTIFICATION_KIND_LEFT_OUT:
        has_room = not all(each.player_id for each in game.occupants)
        return game.phase != PHASE_ENDED and not game.HasField("seat") and has_room
    if game.phase == PHASE_ENDED or not game.HasField("seat"):
        return False
    is_awaited = game.turn.number == stored.turn and game.seat in game.turn.seats
    return stored.kind == api.NOTIFICATION_KIND_SEATED or (
        is_awaited and not game.occupants[game.seat].bot_level
    )
