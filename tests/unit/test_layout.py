"""What the architecture page promises about who may do what."""

import ast
from pathlib import Path
from typing import get_args

from hearts_engine.events import Event

ROOT = Path(__file__).parents[2]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("services", "clients", "clients/python", "engine")
    for path in (ROOT / folder).glob("hearts_*/**/*.py")
}


def makes_an_event(source):
    kinds, tree = {kind.__name__ for kind in get_args(Event)}, ast.parse(source)
    names = {f"events.{kind}" for kind in kinds}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == "hearts_engine.events":
            names |= {each.asname or each.name for each in node.names if each.name in kinds}
    return any(isinstance(node, ast.Call) and ast.unparse(node.func) in names for node in ast.walk(tree))


def test_only_the_engine_makes_events_and_only_the_codec_reads_them_back():
    makers = {path for path, source in SOURCES.items() if makes_an_event(source)}

    outside = {path for path in makers if not path.startswith("engine/hearts_engine/")}
    assert outside == {"services/hearts_runtime/store/codec/reading.py"}


def test_only_the_reader_queries_the_events():
    readers = {path for path, source in SOURCES.items() if "hearts.events" in source}

    assert readers == {"services/hearts_runtime/store/reader.py"}
