"""The page of the `hearts` command, from its own help texts."""

from collections.abc import Iterator

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from hearts_cli.main import app
from tools.reference.markdown import code, link_to_heading, table


def page() -> Iterator[str]:
    commands = dict(_commands("hearts", typer.main.get_command(app)))
    yield "# The `hearts` command"
    yield (
        "This page has what `hearts COMMAND --help` prints. [JSON output and exit status](json-output.md) "
        "is for scripts, and [Settings](settings.md#the-command) lists the variables that the command reads."
    )
    yield table(
        ("Command", "What it does"),
        ((link_to_heading(name), _paragraphs(command)[0]) for name, command in commands.items()),
    )
    for name, command in commands.items():
        context = typer.Context(command)
        rows = [
            (code(_spelling(each, context)), _default(each), _meaning(each))
            for each in command.params
            if isinstance(each, TyperArgument | TyperOption) and not each.hidden
        ]
        yield f"## {name}"
        yield from _paragraphs(command)
        if rows:
            yield table(("Argument or option", "Default", "Meaning"), rows)


def _commands(name: str, command: object) -> Iterator[tuple[str, TyperCommand]]:
    if isinstance(command, TyperGroup):
        for word, subcommand in command.commands.items():
            yield from _commands(f"{name} {word}", subcommand)
    elif isinstance(command, TyperCommand) and not command.hidden:
        yield name, command


def _paragraphs(command: TyperCommand) -> list[str]:
    return str(command.help).split("\n\n")


def _spelling(parameter: TyperArgument | TyperOption, context: typer.Context) -> str:
    value = parameter.metavar or parameter.display_type(context).strip("<>")
    if isinstance(parameter, TyperArgument):
        return value
    flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {value}"


def _default(parameter: TyperArgument | TyperOption) -> str:
    if parameter.required:
        return "required"
    if not isinstance(parameter.show_default, bool | None):
        return str(parameter.show_default)
    if parameter.default is False or parameter.default in (None, ""):
        return ""
    return code(parameter.default)


def _meaning(parameter: TyperArgument | TyperOption) -> str:
    sentences = [str(parameter.help or "")]
    if parameter.min is not None and parameter.max is not None:
        sentences.append(f"From {parameter.min} to {parameter.max}.")
    if parameter.envvar:
        sentences.append(f"{code(parameter.envvar)} also sets it.")
    return " ".join(sentences)
