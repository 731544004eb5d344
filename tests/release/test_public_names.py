"""Nothing that a release made public may disappear.

A release adds its new names with `python -m tests.release.test_public_names > tests/release/public.txt`.
"""

import inspect
import re
from pathlib import Path

import typer

import hearts_cli
import hearts_client
import hearts_launcher
from hearts_cli.main import app
from hearts_runtime import settings
from hearts_runtime.secret_files import SECRETS


def ways_to_call(name, function):
    """With only what it requires, and with each option, so that a new option changes no line."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    required = ", ".join(each.name for each in parameters if each.default is each.empty)
    yield f"sdk {name}({required})" + " async" * inspect.iscoroutinefunction(function)
    for place, each in enumerate(parameters, 1):
        if each.default is not each.empty:
            yield f"sdk {name} {each.name}=" + f" in place {place}" * (each.kind is not each.KEYWORD_ONLY)


def sdk():
    for name in hearts_client.__all__:
        kind = getattr(hearts_client, name)
        yield from (f"sdk {name} is {base.__name__}" for base in kind.__mro__[1:-1])
        if name in ("Client", "Operator"):  # the others are made by the SDK
            yield from ways_to_call(name, kind.__init__)
        for attribute in re.findall(r"self\.([a-z]\w*)(?:: .*)? = ", inspect.getsource(kind)):
            yield f"sdk {name}.{attribute}"
        for key, member in vars(kind).items():
            if not key.startswith("_"):
                path = f"{name}.{key}"
                yield from ways_to_call(path, member) if callable(member) else [f"sdk {path}"]


def commands(path, command):
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(f"{path} {name}", subcommand)


def variables():
    for kind in (
        settings.TableSettings,
        settings.ScoringSettings,
        settings.BotSettings,
        settings.GatewaySettings,
    ):
        yield from (f"HEARTS_{field.upper()}" for field in kind.model_fields)
    yield from (f"HEARTS_{secret}_FILE" for secret in SECRETS)
    for package in (hearts_cli, hearts_launcher):
        for source in Path(package.__file__).parent.rglob("*.py"):
            yield from re.findall(r'"(HEARTS_[A-Z_]*[A-Z])"', source.read_text("utf-8"))


def public_names():
    return {*sdk(), *commands("hearts", typer.main.get_command(app)), *variables()}


def test_every_released_name_is_still_there():
    released = set(Path(__file__).with_name("public.txt").read_text().splitlines())

    assert sorted(released - public_names()) == []


if __name__ == "__main__":
    print(*sorted(public_names()), sep="\n")
