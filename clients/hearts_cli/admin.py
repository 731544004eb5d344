"""`hearts admin`."""

import json
import os
from pathlib import Path

import typer

from hearts_cli.failure import CommandError
from hearts_cli.status import AsJson
from hearts_cli.up import Data

admin = typer.Typer(name="admin", help="Look after the store.", no_args_is_help=True)


@admin.command()
def migrate(data: Data = None, as_json: AsJson = False) -> None:
    """Bring the database's schema up to date."""
    import asyncio

    from hearts_launcher.failure import LaunchError
    from hearts_runtime import migrations
    from hearts_runtime.settings import StartupError

    try:
        applied = asyncio.run(migrations.migrate(_database_url(data)))
    except (LaunchError, StartupError) as error:
        raise CommandError(str(error)) from None
    if as_json:
        print(json.dumps({"applied": applied}))
    else:
        print(f"Applied {', '.join(applied)}." if applied else "The schema is up to date.")


def _database_url(data: Path | None) -> str:
    """A folder named with --data comes first, then HEARTS_DATABASE_URL, then the default folder."""
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.roster import Roster
    from hearts_runtime.settings import DatabaseSettings, from_environment

    if data is None and os.environ.get("HEARTS_DATABASE_URL"):
        return from_environment(DatabaseSettings).database_url.get_secret_value()
    return Roster.running(DataFolder(data)).database_url
