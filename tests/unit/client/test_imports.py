"""The SDK and its examples run wherever Python and the distribution's dependencies do."""

import ast
import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]
OWN = {
    "hearts.v1": "proto/hearts/v1",
    "hearts_client": "clients/python/hearts_client",
    "hearts_locales": "locales/hearts_locales",
}
POSIX_ONLY = {"curses", "fcntl", "grp", "posix", "pty", "pwd", "readline", "resource", "termios", "tty"}


def imported_in(*folders):
    for source in (file for folder in folders for file in (CHECKOUT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(source.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{each.name}" for each in node.names)


def modules_by_dependency():
    project = tomllib.loads((CHECKOUT / "clients/python/pyproject.toml").read_text())["project"]
    names = [re.match(r"[\w.-]+", each)[0] for each in project["dependencies"]]
    sources = {name: [file for file in metadata.files(name) if file.suffix == ".py"] for name in names}
    return {
        name: {".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files}
        for name, files in sources.items()
    }


def within(modules, names):
    prefixes = tuple(f"{module}." for module in modules)
    return {name for name in names if f"{name}.".startswith(prefixes)}


def test_they_import_only_the_declared_dependencies_and_what_every_python_has():
    imported = set(imported_in(*OWN.values(), "examples"))
    allowed = set(OWN).union(sys.stdlib_module_names - POSIX_ONLY, *modules_by_dependency().values())

    assert imported - within(allowed, imported) == set()


def test_every_declared_dependency_is_imported():
    imported = set(imported_in(*OWN.values()))

    assert [name for name, modules in modules_by_dependency().items() if not within(modules, imported)] == []
