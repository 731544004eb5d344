"""The SDK runs wherever Python and its four dependencies do."""

import ast
import sys
from pathlib import Path

import hearts.v1
import hearts_client
import hearts_locales

OWN = ("hearts.v1", "hearts_client", "hearts_locales")
DEPENDENCIES = ("grpc", "google.protobuf", "google.rpc", "polib")
POSIX_ONLY = {"curses", "fcntl", "grp", "posix", "pty", "pwd", "readline", "resource", "termios", "tty"}


def imported_by(source):
    for node in ast.walk(ast.parse(source.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def test_it_imports_only_its_dependencies_and_what_every_python_has():
    folders = [Path(package.__file__).parent for package in (hearts.v1, hearts_client, hearts_locales)]
    imported = {name for folder in folders for source in folder.rglob("*.py") for name in imported_by(source)}

    allowed = tuple(f"{name}." for name in (*OWN, *DEPENDENCIES, *(sys.stdlib_module_names - POSIX_ONLY)))
    assert "grpc" in imported
    assert {name for name in imported if not f"{name}.".startswith(allowed)} == set()
