"""What `hearts up` prints once the system is ready."""

import os
from collections.abc import Iterator
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from hearts_cli.display.next_steps import play_command
from hearts_cli.display.qr_code import qr_code
from hearts_launcher.services import Plan
from hearts_locales import Message

_BROWSER = Message("Play in a browser:")
_TERMINAL = Message("Play in another terminal:")
_REPLICAS = Message("More table replicas:")
_CONSOLE = Message("Operator's console:")
_DATA = Message("Data and logs:")
_NO_BOTS = Message("No bot worker is running, so games wait at a bot's turn.")
_TO_STOP = Message("Ctrl-C stops everything.")


def up_page(plan: Plan, data: Path, addresses: list[str], url: str, console: str) -> Iterator[str]:
    language, (first, *others) = plan.language, addresses
    width = max(cell_len(label.say(language)) for label in (_BROWSER, _TERMINAL, _REPLICAS, _CONSOLE, _DATA))

    def row(label: Message, value: object) -> str:
        return f"{set_cell_size(label.say(language), width)}  {value}"

    yield f"ready grpc={first}"  # scripts wait for this line, so it is never translated
    if plan.lan:
        yield from qr_code(url)
    yield row(_BROWSER, url)
    scheme = "tls://" if os.environ.get("HEARTS_TLS_CERT") else ""
    yield row(_TERMINAL, play_command(scheme + first))
    if others:
        yield row(_REPLICAS, " ".join(others))
    if not plan.bots:
        yield _NO_BOTS.say(language)
    yield row(_CONSOLE, console)
    yield row(_DATA, data)
    yield _TO_STOP.say(language)
