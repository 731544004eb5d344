"""What the commands that ask a running server share."""

from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from hearts_cli.help import translatable
from hearts_cli.options import typed_id, typed_text
from hearts_locales import Language, Message

if TYPE_CHECKING:
    from hearts_client import Operator

T = TypeVar("T")
DEFAULT_LIMIT = 50

Limit = Annotated[int, typer.Option(min=1, metavar="N", help=translatable(Message("At most this many.")))]
PlayerId = Annotated[
    str,
    typer.Argument(
        metavar="PLAYER_ID", callback=typed_id, help=translatable(Message("The player, or their account."))
    ),
]
Note = Annotated[
    str, typer.Option(metavar="TEXT", callback=typed_text, help=translatable(Message("Why, for the log.")))
]


def ask(data: Path | None, language: Language, question: Callable[["Operator"], Awaitable[T]]) -> T:
    import asyncio

    from hearts_cli.account.operator import ask_as_operator

    return asyncio.run(ask_as_operator(data, language, question))


def ask_for_list(
    data: Path | None, language: Language, limit: int, question: Callable[["Operator"], AsyncIterator[T]]
) -> tuple[list[T], bool]:
    """The first `limit` answers, and whether there are more."""

    async def first(operator: "Operator") -> tuple[list[T], bool]:
        found: list[T] = []
        async for each in question(operator):
            if len(found) == limit:
                return found, True
            found.append(each)
        return found, False

    return ask(data, language, first)
