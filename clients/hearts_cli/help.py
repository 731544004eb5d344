"""`--help` in the reader's language.

Typer takes plain strings, long before the language is known. So the commands are declared in English, with
each text marked as `translatable`, and `translate_help` puts the translations in just before they run.
"""

import re
from collections.abc import Callable
from typing import TypeVar

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from hearts_locales import Language, Message, Text

Function = TypeVar("Function", bound=Callable[..., None])

_marked: dict[str, Text] = {}


def translatable(text: Text) -> str:
    """The English, for Typer."""
    english = text.say(Language.ENGLISH)
    _marked[english] = text
    return english


def command_help(text: Text) -> Callable[[Function], Function]:
    """Typer shows a command's docstring as its help, so this replaces the docstring."""

    def describe(command: Function) -> Function:
        command.__doc__ = translatable(text)
        return command

    return describe


_USAGE = Message("Usage:")
_ABOUT_HELP = Message("Show this message and exit.")
_PLACEHOLDERS = {
    word.english: word
    for word in (
        Message("ARGS", context="a placeholder in --help"),
        Message("CODE", context="a placeholder in --help"),
        Message("COMMAND", context="a placeholder in --help"),
        Message("DEAL", context="a placeholder in --help"),
        Message("DIR", context="a placeholder in --help"),
        Message("FILE", context="a placeholder in --help"),
        Message("GAME_ID", context="a placeholder in --help"),
        Message("HOW", context="a placeholder in --help"),
        Message("ID", context="a placeholder in --help"),
        Message("LEAGUE", context="a placeholder in --help"),
        Message("NAME", context="a placeholder in --help"),
        Message("OPTIONS", context="a placeholder in --help"),
        Message("PLAYER_ID", context="a placeholder in --help"),
        Message("PRESET", context="a placeholder in --help"),
        Message("SECONDS", context="a placeholder in --help"),
        Message("TEXT", context="a placeholder in --help"),
        Message("WHEN", context="a placeholder in --help"),
        Message("WHO", context="a placeholder in --help"),
        Message("YYYY-MM-DD", context="a placeholder in --help"),
    )
}


def translate_help(command: TyperGroup, language: Language) -> None:
    if language != Language.ENGLISH:
        _translate_typers_words(language)
        _translate_command(command, language)


def _translate_typers_words(language: Language) -> None:
    from typer import rich_utils

    rich_utils.ARGUMENTS_PANEL_TITLE = Message("Arguments", context="in --help").say(language)
    rich_utils.OPTIONS_PANEL_TITLE = Message("Options", context="in --help").say(language)
    rich_utils.COMMANDS_PANEL_TITLE = Message("Commands", context="in --help").say(language)
    rich_utils.ERRORS_PANEL_TITLE = Message("Error", context="in --help").say(language)
    rich_utils.REQUIRED_LONG_STRING = Message("[required]").say(language)
    # Typer fills these in itself.
    rich_utils.DEFAULT_STRING = Message("[default: {value}]").say(language, value="{}")
    rich_utils.ENVVAR_STRING = Message("[env var: {name}]").say(language, name="{}")
    rich_utils.RICH_HELP = Message("Try {command} for help.").say(
        language, command="[blue]'{command_path} {help_option}'[/]"
    )


def _translate_command(command: TyperCommand | TyperGroup, language: Language) -> None:
    command.help = _translation(command.help, language)
    for parameter in command.params:
        assert isinstance(parameter, TyperArgument | TyperOption)
        _translate_parameter(parameter, language)
    if help_option := command.get_help_option(typer.Context(command)):
        help_option.help = _ABOUT_HELP.say(language)
    _translate_usage_line(command, language)
    if isinstance(command, TyperGroup):
        for subcommand in command.commands.values():
            assert isinstance(subcommand, TyperCommand | TyperGroup)
            _translate_command(subcommand, language)


def _translate_parameter(parameter: TyperArgument | TyperOption, language: Language) -> None:
    parameter.help = _translation(parameter.help, language)
    parameter.rich_help_panel = _translation(parameter.rich_help_panel, language)
    parameter.metavar = parameter.metavar and _with_placeholders_translated(parameter.metavar, language)
    if isinstance(parameter.show_default, str):
        parameter.show_default = _translation(parameter.show_default, language) or False


def _translate_usage_line(command: TyperCommand | TyperGroup, language: Language) -> None:
    """Typer has no setting for the line's first word."""
    in_english = command.get_usage

    def usage(context: typer.Context) -> str:
        line = in_english(context).replace(_USAGE.english, _USAGE.say(language), 1)
        return _with_placeholders_translated(line, language)

    command.get_usage = usage  # type: ignore[method-assign, assignment]


def _translation(english: str | None, language: Language) -> str | None:
    return _marked[english].say(language) if english in _marked else english


def _with_placeholders_translated(text: str, language: Language) -> str:
    return re.sub(
        rf"\b({'|'.join(_PLACEHOLDERS)})\b", lambda found: _PLACEHOLDERS[found[0]].say(language), text
    )
