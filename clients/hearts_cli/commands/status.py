"""`hearts status`."""

import json

from hearts_cli.help import command_help
from hearts_cli.options import AsJson, Data, Lang
from hearts_locales import Message

_COLUMNS = (Message("Process"), Message("PID"), Message("Address"), Message("Restarts"), Message("Health"))
_HEALTHY, _UNHEALTHY, _DOWN = Message("healthy"), Message("unhealthy"), Message("down", context="a process")
_CONSOLE = Message("The operator's console is at {address}")
_LOGS = Message("Logs are in {folder}")


@command_help(Message("Show the processes of a running `hearts up`, and whether each one answers."))
def status(data: Data = None, *, language: Lang, as_json: AsJson = False) -> None:
    from rich.console import Console
    from rich.table import Table

    from hearts_launcher.folder import DataFolder
    from hearts_launcher.running import RunningSystem

    folder = DataFolder(data)
    system = RunningSystem.find(folder)
    checked = system.check()

    if as_json:
        processes = [
            {
                "name": entry.name,
                "pid": entry.process.pid,
                "healthy": healthy,
                "address": entry.address,
                "monitor": entry.monitor,
                "restarts": entry.restarts,
                "log": entry.log,
            }
            for entry, healthy in checked
        ]
        described = {"data": str(folder.path), "pid": system.launcher.pid, "console": system.console}
        print(json.dumps(described | {"processes": processes}))
        return

    table = Table(*(title.say(language) for title in _COLUMNS), box=None, pad_edge=False)
    for entry, healthy in checked:
        health, colour = (
            (_HEALTHY, "green") if healthy else (_UNHEALTHY if entry.process.alive else _DOWN, "red")
        )
        cells = entry.name, str(entry.process.pid), entry.address, str(entry.restarts)
        table.add_row(*cells, f"[{colour}]{health.say(language)}")
    Console().print(table)
    if system.console:
        print(_CONSOLE.say(language, address=system.console))
    print(_LOGS.say(language, folder=folder.logs))
