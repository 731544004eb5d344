"""A player's unfinished games, and asking which of them to go on with."""

import asyncio
from collections.abc import Sequence

from hearts.v1.game_pb2 import MODE_BOTS, MODE_DAILY, PHASE_LOBBY, GameSummary
from hearts_cli.display import scores
from hearts_cli.display.formats import date_and_time
from hearts_cli.display.names import names_at
from hearts_cli.display.text import plain
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.typed_words import QUIT, folded
from hearts_cli.reports.daily.standing_page import title
from hearts_client import Client
from hearts_locales import Language, Message

_UNFINISHED = Message("Your unfinished games:")
_WHICH = Message("Which one? Type its number, or Enter for the first ›")
_WITH = Message("with {names}")
_YOUR_TURN = Message("your turn", context="in a list of games")
_WAITS_FOR = Message("waiting for {names}", context="in a list of games")
_NOT_STARTED = Message("not started", context="in a list of games")
_DEALING = Message("dealing", context="in a list of games")
_KEPT = Message("a bot keeps your seat", context="in a list of games")
_AGAINST = Message("{level} bots", context="in a list of games")
_LESSON = Message("the lesson", context="in a list of games")
_SECOND_TRY = Message("deal {number}, once more", context="in a list of games")
_OF_A_TOURNAMENT = Message("a tournament, deal {number} of {deals}", context="in a list of games")
_OF_THE_WEEKLY = Message("the weekly tournament, deal {number} of {deals}", context="in a list of games")
_PROGRESS_OF = Message(
    "deal {number} of {deals}, you {own}, the others {others}", context="in a list of games"
)
_PRACTICE = Message("practice", context="in a list of games")
_PROGRESS = Message("deal {number}, you {own}, the others {others}", context="in a list of games")


async def unfinished_games(client: Client) -> list[GameSummary]:
    """The one that changed last comes first."""
    games = [game async for game in client.games(unfinished_only=True)]
    return sorted(games, key=lambda game: game.update_time.ToNanoseconds(), reverse=True)


async def command_for(client: Client, game: GameSummary) -> list[str]:
    """What goes on with the game."""
    if game.HasField("tournament"):
        tournament = await client.tournament(game.tournament.tournament_id)
        return ["tournament", "play", plain(tournament.code)]
    return ["play", "--game", plain(game.game_id)]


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
    is_practice = not game.lesson and (
        game.daily.practice
        or game.tournament.practice
        or game.HasField("origin")
        or game.occupants[game.seat].assisted
    )
    parts = (
        date_and_time(game.update_time, language),
        _kind(game, language),
        _PRACTICE.say(language) * is_practice,
        _progress(game, language),
        _state(game, language),
    )
    return " · ".join(filter(None, parts))


def _kind(game: GameSummary, language: Language) -> str:
    if game.lesson:
        return _LESSON.say(language)
    if game.HasField("origin"):
        return _SECOND_TRY.say(language, number=game.origin.deal)
    if game.mode == MODE_DAILY:
        return title(game.daily.day, language)
    if game.HasField("tournament"):
        words = _OF_THE_WEEKLY if game.tournament.weekly else _OF_A_TOURNAMENT
        return words.say(language, number=game.tournament.deal, deals=game.tournament.deal_count)
    if game.mode == MODE_BOTS and game.level in scores.LEVELS:
        return _AGAINST.say(language, level=scores.LEVELS[game.level])
    names = names_at(game, language)
    seated = [seat for seat, each in enumerate(game.occupants) if each.player_id or each.bot_level]
    others = ", ".join(names[seat] for seat in seated if seat != game.seat)
    return others and _WITH.say(language, names=others)


def _progress(game: GameSummary, language: Language) -> str:
    if not game.finished_deals:
        return ""
    others = " ".join(str(total) for seat, total in enumerate(game.totals) if seat != game.seat)
    words = _PROGRESS_OF if game.deal_count else _PROGRESS
    return words.say(
        language,
        number=game.finished_deals + 1,
        deals=game.deal_count,
        own=game.totals[game.seat],
        others=others,
    )


def _state(game: GameSummary, language: Language) -> str:
    if game.phase == PHASE_LOBBY:
        return _NOT_STARTED.say(language)
    if game.occupants[game.seat].bot_level:
        return _KEPT.say(language)
    if game.seat in game.turn.seats:
        return _YOUR_TURN.say(language)
    if not game.turn.seats:
        return _DEALING.say(language)
    names = names_at(game, language)
    return _WAITS_FOR.say(language, names=", ".join(names[seat] for seat in game.turn.seats))
