"""`hearts status`."""

import json

from hearts_cli.errors import CommandError
from hearts_cli.options import AsJson, Data


def status(data: Data = None, as_json: AsJson = False) -> None:
    """Show the processes of a running `hearts up`, and whether each one answers."""
    from rich.console import Console
    from rich.table import Table

    from hearts_launcher.errors import LaunchError
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.running import RunningSystem

    folder = DataFolder(data)
    try:
        roster = RunningSystem.find(folder)
    except LaunchError as error:
        raise CommandError(str(error)) from None
    checked = roster.check()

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
        print(json.dumps({"data": str(folder.path), "pid": roster.launcher.pid, "processes": processes}))
        return

    table = Table("Process", "PID", "Address", "Restarts", "Health", box=None, pad_edge=False)
    for entry, healthy in checked:
        health = "[green]healthy" if healthy else "[red]unhealthy" if entry.process.alive else "[red]down"
        table.add_row(entry.name, str(entry.process.pid), entry.address, str(entry.restarts), health)
    Console().print(table)
    print(f"Logs are in {folder.logs}")
