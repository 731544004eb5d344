"""How a comparison is shown: as JSON, as one page, or a trick for each Enter."""

import json

from rich.text import Text

from hearts_cli.display.console import plain_console
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.typed_words import QUIT, folded
from hearts_cli.reports.lines.comparison import Comparison
from hearts_cli.reports.lines.comparison_page import comparison_page, steps
from hearts_locales import Language, Message

_NEXT = Message("Enter for the next trick, or quit ›")


async def show(comparison: Comparison, language: Language, *, by_step: bool, as_json: bool) -> None:
    if as_json:
        print(json.dumps(comparison.as_json()))
        return
    console, keyboard = plain_console(), Keyboard(by_key=False)
    first, *rest = steps(comparison, language) if by_step else [comparison_page(comparison, language)]
    console.print(first)
    for page in rest:
        console.print(Text(_NEXT.say(language), "dim"), end=" ")
        answer = await keyboard.line(echo=lambda: None)
        if answer is None:
            console.print()
        if answer is None or folded(answer) in QUIT:
            return
        console.print(page)
