"""A mistake on the command line, told in the reader's language.

Typer and Pydantic write these errors in English only, so each is recognised by its wording.
"""

import re
from string import Formatter

import typer

from hearts_locales import Language, Message

NOT_A_CHOICE = Message("{value} is not one of {choices}.")
CHOOSE_ONE = Message("it cannot go with {other}; choose one.")

# The English is the libraries' own, to the letter. The first that fits is taken.
_WORDINGS = (
    Message("Invalid value for {name}: {reason}"),
    Message("Invalid value: {reason}"),
    Message("Value error, {reason}"),
    Message("Missing argument {name}. Choose from:{choices}"),
    Message("Missing argument {name}."),
    Message("Missing command."),
    Message("No such command {name}. Did you mean {names}?"),
    Message("No such command {name}."),
    Message("No such option: {name} (Possible options: {names})"),
    Message("No such option: {name}"),
    Message("Option {name} requires an argument."),
    Message("Option {name} does not take a value."),
    Message("Got unexpected extra argument(s) ({arguments})"),
    Message("Input should be a valid integer, unable to parse string as an integer"),
    Message("Input should be a valid number, unable to parse string as a number"),
    Message("Input should be greater than or equal to {limit}"),
    Message("Input should be less than or equal to {limit}"),
    Message("Path {path} is not readable."),
    NOT_A_CHOICE,
)


def translated(error: str, language: Language) -> str:
    """What is not recognised, such as a reason that the command has given itself, stays as it is."""
    for wording in _WORDINGS:
        if found := re.fullmatch(_pattern(wording), error, re.DOTALL):
            details = found.groupdict()
            if "reason" in details:
                details["reason"] = translated(details["reason"], language)
            return wording.say(language, **details)
    return error


def _pattern(wording: Message) -> str:
    parts = Formatter().parse(wording.english)
    return "".join(re.escape(text) + (f"(?P<{name}>.+?)" if name else "") for text, name, _, _ in parts)


def show_in_a_panel(error: typer.TyperException, language: Language) -> None:
    """As Typer would, under the usage line of the command that was mistyped."""
    from typer.rich_utils import rich_format_error

    message = translated(error.format_message(), language)
    error.format_message = lambda: message  # type: ignore[method-assign]
    rich_format_error(error)  # type: ignore[arg-type]
