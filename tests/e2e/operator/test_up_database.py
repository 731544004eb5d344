"""The database in a data folder, whoever runs it and whatever became of the folder."""

import os
import shutil
from contextlib import closing

import psycopg
import pytest

from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import free_ports
from hearts_launcher.programs import download
from hearts_launcher.servers.postgres import prepare_postgres
from hearts_launcher.servers.unprivileged import AS_NOBODY, IN_A_USER_NAMESPACE
from hearts_launcher.supervision.supervisor import Child, wait_until_healthy
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Verbatim


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "closed").mkdir(mode=0o700)
    folder = DataFolder(tmp_path / "closed" / "data")
    with folder.claimed():
        yield folder


def start_and_count(folder):
    """Starts PostgreSQL, adds a row to a table, and returns how many rows the table now holds."""
    with closing(Watchdog()) as watchdog:
        spec = prepare_postgres(folder, next(free_ports()), watchdog)
        postgres = Child(spec, folder.log("postgres"), watchdog)
        wait_until_healthy([postgres])
        with psycopg.connect(spec.target) as database:
            database.execute("CREATE TABLE IF NOT EXISTS starts (n serial)")
            return database.execute("INSERT INTO starts DEFAULT VALUES RETURNING n").fetchone()[0]


def test_root_keeps_its_database_whether_or_not_user_namespaces_are_allowed(folder, monkeypatch):
    switches = (AS_NOBODY, IN_A_USER_NAMESPACE, AS_NOBODY)
    if os.geteuid() != 0 or not all(switch.reaches("/bin/sh", folder.path) for switch in switches):
        pytest.skip("needs root, with both unshare and setpriv allowed")
    for starts, switch in enumerate(switches, start=1):
        monkeypatch.setattr(
            "hearts_launcher.servers.postgres.user_switch_for", lambda *_, switch=switch: switch
        )
        assert start_and_count(folder) == starts


def test_a_lock_left_by_a_power_cut_does_not_stop_the_database(folder):
    start_and_count(folder)
    (folder.postgres / "postmaster.pid").write_text(f"{os.getppid()}\n{folder.postgres}\n")
    assert start_and_count(folder) == 2


def test_a_database_is_never_opened_by_another_major_version(folder, monkeypatch):
    def not_there(package, tree):
        raise LaunchError(Verbatim(f"no {package}"))

    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.path.parent))
    monkeypatch.setattr(download, "conda_forge", not_there)
    monkeypatch.setattr(download, "debian", not_there)
    folder.postgres.mkdir()
    (folder.postgres / "PG_VERSION").write_text("99\n")
    with pytest.raises(LaunchError, match=r"needs the version that made it.*apt install postgresql-99"):
        start_and_count(folder)


def test_a_lost_password_is_named_and_not_replaced(folder):
    start_and_count(folder)
    (folder.secrets / "postgres").unlink()
    with pytest.raises(LaunchError, match=r"password, .*secrets/postgres, is missing"):
        start_and_count(folder)


def test_a_wrong_password_is_named_without_waiting_for_the_database_to_change_its_mind(folder):
    start_and_count(folder)
    (folder.secrets / "postgres").write_text("not/the@one")
    with pytest.raises(LaunchError, match=r"refuses the password in .*secrets/postgres"):
        start_and_count(folder)


def test_a_copy_of_a_running_database_starts_and_leaves_the_original_alone(folder, tmp_path):
    with closing(Watchdog()) as watchdog:
        spec = prepare_postgres(folder, next(free_ports()), watchdog)
        wait_until_healthy([Child(spec, folder.log("postgres"), watchdog)])
        shutil.copytree(folder.path, tmp_path / "copy")
        assert start_and_count(DataFolder(tmp_path / "copy")) == 1
        with psycopg.connect(spec.target) as original:
            assert original.execute("SELECT to_regclass('starts')").fetchone() == (None,)
