"""Asking a player which of their unfinished games to go on with."""

import asyncio
from collections.abc import Sequence

from hearts.v1.game_pb2 import MODE_DAILY, PHASE_LOBBY, GameSummary
from hearts_cli.display.formats import date_and_time
from hearts_cli.display.names import names_at
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.typed_words import QUIT, folded
from hearts_cli.reports.daily.standing_page import title
from hearts_locales import Language, Message

_UNFINISHED = Message("Your unfinished games:")
_WHICH = Message("Which one? Type its number, or Enter for the first ›")
_WITH = Message("with {names}")
_YOUR_TURN = Message("your turn", context="in a list of games")
_WAITS_FOR = Message("waiting for {names}", context="in a list of games")
_NOT_STARTED = Message("not started", context="in a list of games")
_DEALING = Message("dealing", context="in a list of games")


async def choose(games: Sequence[GameSummary], language: Language) -> GameSummary:
    numbered = {str(number): game for number, game in enumerate(games, 1)}
    print(_UNFINISHED.say(language))
    for number, game in numbered.items():
        print(f"{number:>3}  {described(game, language)}")
    keyboard = Keyboard(by_key=False)
    while True:
        print(_WHICH.say(language), end=" ", flush=True)
        answer = await keyboard.line(echo=lambda: None)
        if answer is None or folded(answer) in QUIT:
            raise asyncio.CancelledError
        if (typed := answer.strip() or "1") in numbered:
            return numbered[typed]


def described(game: GameSummary, language: Language) -> str:
    names = names_at(game, language)
    seated = [seat for seat, each in enumerate(game.occupants) if each.player_id or each.bot_level]
    others = ", ".join(names[seat] for seat in seated if seat != game.seat)
    if game.phase == PHASE_LOBBY:
        state = _NOT_STARTED.say(language)
    elif game.seat in game.turn.seats:
        state = _YOUR_TURN.say(language)
    elif game.turn.seats:
        state = _WAITS_FOR.say(language, names=", ".join(names[seat] for seat in game.turn.seats))
    else:
        state = _DEALING.say(language)
    parts = (
        date_and_time(game.update_time, language),
        title(game.daily.day, language) if game.mode == MODE_DAILY else "",
        _WITH.say(language, names=others) if others else "",
        state,
    )
    return " · ".join(filter(None, parts))
