"""A child's log file: keeping it small, and finding in it why the child ended."""

import json
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from hearts_launcher.errors import last_line, quoted_cause
from hearts_locales import Message, Text

LIMIT_BYTES = 5_000_000
# How PostgreSQL, initdb and nats-server mark a fatal error, which other lines may follow.
FATAL = re.compile(r"(?:FATAL:|PANIC:|initdb: error:|\[FTL\]) +(.+)")
DISK_FULL = re.compile("no space left on device|check free disk space", re.IGNORECASE)


def size(log: Path) -> int:
    try:
        return log.stat().st_size
    except OSError:
        return 0


def trim(log: Path) -> None:
    """Copies and empties: the child writes straight to the file, so that it never waits for the launcher."""
    if size(log) > LIMIT_BYTES:
        with suppress(OSError):  # on a full disk, emptying the log matters more than keeping it
            shutil.copy(log, f"{log}.1")
        os.truncate(log, 0)


def cause(log: Path, since: int = 0) -> Text:
    """The reason given after the first `since` bytes."""
    output = ""
    with suppress(OSError), log.open("rb") as file:
        file.seek(max(since if since <= size(log) else 0, size(log) - 8192))
        output = file.read().decode(errors="replace")
    # Clients that connect too early are refused as FATAL too.
    fatal = [reason for reason in FATAL.findall(output) if not reason.startswith("the database system is")]
    line = last_line("\n".join(fatal) or output)
    with suppress(ValueError, KeyError, TypeError):
        line = str(json.loads(line)["event"]).rstrip(".")
    # What follows a full disk is often misleading, if it can be written at all.
    with suppress(OSError):
        if DISK_FULL.search(output) or not (fatal or shutil.disk_usage(log.parent).free):
            return Message("the disk is full")
    return quoted_cause(line)
