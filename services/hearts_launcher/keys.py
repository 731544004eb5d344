"""Refusing to start without keys that have been used. New ones are made only for a first start."""

from contextlib import suppress

import psycopg

from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import ALL_KEYS, KEYS, DataFolder
from hearts_launcher.services import Plan
from hearts_locales import Message
from hearts_runtime.store.database import with_defaults

_LOST = Message(
    "{problem} If there is none, `openssl rand -hex 32` gives a new key to put there, but {consequence}."
)
_CONSEQUENCES = {
    "game_key": Message("bots may then answer differently in games and daily deals that are under way"),
    "token_key": Message("guests' tokens then have to be renewed"),
    "operator_key": Message("programs that hold the old key are then refused"),
}


def require_keys_if_it_has_served(folder: DataFolder, plan: Plan) -> None:
    """Needs no server, so that the usual case is refused before anything is started."""
    if folder.log("table").exists() and (plan.database_url or folder.postgres.exists()):
        _require_keys(folder)


def require_keys_if_the_database_is_in_use(folder: DataFolder, plan: Plan, database_url: str) -> None:
    """Only the database can tell a restored backup from a first start that was cut short."""
    is_complete = all((folder.secrets / name).exists() for name in KEYS)
    is_new_to_the_database = plan.database_url and not folder.has_a_key()
    if is_complete or is_new_to_the_database:
        return
    with psycopg.connect(with_defaults(database_url)) as database:
        if database.execute("SELECT 1 FROM pg_namespace WHERE nspname = 'hearts'").fetchone():
            _require_keys(folder)


def keys_in(folder: DataFolder) -> dict[str, str]:
    """Those that are whole."""
    found = {}
    for name in ALL_KEYS:
        with suppress(LaunchError):
            found[name] = folder.kept_secret(name)
    return found


def _require_keys(folder: DataFolder) -> None:
    for name in KEYS:
        try:
            folder.kept_secret(name)
        except LaunchError as error:
            raise LaunchError(_LOST.filled(problem=error, consequence=_CONSEQUENCES[name])) from None
