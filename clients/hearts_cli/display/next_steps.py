"""The commands that a player may want next, spelled so that they can be pasted."""

import os
import shlex
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console

from hearts_cli.account.alias import ALIAS
from hearts_cli.options import DEFAULT_SERVER
from hearts_locales import Language, Message, Text, language_of_the_locale

RESUME = Message("Your game is saved. To go on with it:")
REPLAY = Message("To see it again:")
REVIEW = Message("To learn from your mistakes:")
MISTAKES = Message("To see which kinds of mistake you repeat:")
PLAY_THE_DEAL = Message("To play this deal:")
COMPARE = Message("To set your play beside {name}'s:")
SEE_THE_RANKS = Message("To see the leaderboard:")
SEE_THE_RESULT = Message("To see your result later:")


def offer(console: Console, steps: Mapping[Text, Sequence[str]], server: str, language: Language) -> None:
    if steps:
        console.print()
    for words, command in steps.items():
        console.print(words.say(language))
        console.print(f"  {spelled(command, server, language)}", soft_wrap=True)


def spelled(command: Sequence[str], server: str, language: Language) -> str:
    """With the server and the language, where they would not be found unaided."""
    line = command_line(server, *command)
    return line if language is language_of_the_locale() else f"{line} --lang {language}"


def play_command(address: str) -> str:
    return command_line(address, "play")


def command_line(address: str, *words: str) -> str:
    """Spelled so that it works where this command was typed, even if `hearts` is not on PATH."""
    program = Path(sys.argv[0]).absolute()
    on_path = shutil.which("hearts")
    name = "hearts" if on_path and Path(on_path).resolve() == program.resolve() else str(program)
    found_unaided = address == (os.environ.get("HEARTS_SERVER") or DEFAULT_SERVER)
    who = ["--as", alias] if (alias := ALIAS.get()) else []
    return shlex.join([name, *who, *words, *([] if found_unaided else ["--server", address])])
