"""A file's bytes to its records, however an editor saved them. A bad record spoils no other."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from hearts_engine.game.state import Game
from hearts_engine.record.errors import Fault, RecordError
from hearts_engine.record.reader import read_record

_NOT_BLANK = re.compile(r"\S")
_END_OF_RECORD = re.compile(r"[^\S\n]*(\n|\{|\Z)")  # a brace: files joined without a newline between


def read_records(data: bytes) -> Iterator[Game | RecordError]:
    """Each record's game or its fault, in order. A record may take one line or many."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")  # files joined end to end keep their BOMs
    if not text.strip():
        yield RecordError(Fault.EMPTY_FILE, line=1)
    start, end, line = 0, 0, 1
    while found := _NOT_BLANK.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            record, end = _json_at(text, start)
        except (ValueError, RecursionError):
            end = _end_of_broken_record(text, start)
            yield _not_json(text[start:end], line)
            continue
        try:
            yield read_record(record)
        except RecordError as error:
            yield replace(error, line=line)


def _json_at(text: str, start: int) -> tuple[object, int]:
    value, end = json.JSONDecoder().raw_decode(text, start)
    if not _END_OF_RECORD.match(text, end):
        raise ValueError("the line only begins like JSON")
    return value, end


def _end_of_broken_record(text: str, start: int) -> int:
    """The next record is on the next line that is indented no deeper and does not carry this one on."""
    indent = start - (text.rfind("\n", 0, start) + 1)
    following = re.compile(rf'\n(?=[ \t]{{0,{indent}}}[^\s"\]}}])').search(text, start)
    return following.start() if following else len(text)


def _not_json(text: str, line: int) -> RecordError:
    try:
        json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        facts = {"complaint": error.msg.removesuffix(" at"), "column": error.colno}
        return RecordError(Fault.NOT_JSON, facts, line=line + error.lineno - 1)
    except (ValueError, RecursionError):
        pass
    return RecordError(Fault.JSON_TOO_LARGE, line=line)
