"""`hearts engine`."""

import secrets
import sys
from enum import StrEnum
from typing import Annotated

import typer

from hearts_arena.names import BOTS
from hearts_cli.help import command_help, translatable
from hearts_cli.options import Lang
from hearts_engine.play.seats import SEATS
from hearts_locales import Language, Message

_NAMES = tuple(f"Seat {seat}" for seat in SEATS)
_Bot = StrEnum("_Bot", list(BOTS))  # type: ignore[misc]


@command_help(Message("Be a bot that speaks the engine protocol on standard input and output."))
def engine(
    level: Annotated[
        _Bot,
        typer.Argument(
            case_sensitive=False, help=translatable(Message("How well it plays, and in whose style."))
        ),
    ],
    *,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help=translatable(Message("Give the same answers in every run."))),
    ] = None,
    language: Lang,
) -> None:
    # The language is for --help alone: programs read the protocol, which is always in English.
    from hearts_ai.bots import choose, warm_up
    from hearts_ai.teacher import explained
    from hearts_arena.protocol.dialogue import Dialogue
    from hearts_arena.seeds import seed_for
    from hearts_engine.play.seat_view import SeatView
    from hearts_text.advice import explanation

    strength, style = BOTS[level]
    own_seed = secrets.randbits(63) if seed is None else seed

    def decide(view: SeatView) -> str:
        move_seed = seed_for(view, own_seed)
        advice = explained(view, choose(view, strength, move_seed, style).cards, strength, move_seed)
        return " ".join(
            [*(card.code for card in advice.cards), explanation(advice, _NAMES, Language.ENGLISH)]
        )

    warm_up(strength)
    dialogue = Dialogue(decide)
    for line in sys.stdin.buffer:
        if (answer := dialogue.answer(line.decode("utf-8-sig", errors="replace"))) is None:
            return
        print(answer, flush=True)
