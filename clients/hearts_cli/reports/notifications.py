"""A notification, as a line."""

from hearts.v1.notification_pb2 import (
    NOTIFICATION_KIND_LEFT_OUT,
    NOTIFICATION_KIND_REMATCH_OFFERED,
    Notification,
)
from hearts_cli.display.formats import date_and_time
from hearts_cli.display.next_steps import command_line
from hearts_cli.display.text import api_name, plain
from hearts_cli.reports.operator import game_list
from hearts_locales import Language


def described(notification: Notification) -> dict[str, object]:
    return {
        "cursor": notification.cursor,
        "time": notification.event_time.ToJsonString(),
        "kind": api_name(notification, "kind"),
        "game_id": notification.game.game_id,
        "turn": notification.turn,
        "rematch_of_game_id": notification.rematch_of_game_id or None,
        "outdated": notification.outdated,
        "message": notification.message,
        "game": game_list.described(notification.game),
    }


def as_text(notification: Notification, server: str, language: Language) -> str:
    line = f"{date_and_time(notification.event_time, language)}  {plain(notification.message)}"
    if notification.kind == NOTIFICATION_KIND_LEFT_OUT:
        return f"{line}\n  {command_line(server, 'play', '--join', plain(notification.game.game_id))}"
    if notification.kind != NOTIFICATION_KIND_REMATCH_OFFERED:
        return line
    return f"{line}\n  {command_line(server, 'play', '--rematch', plain(notification.rematch_of_game_id))}"
