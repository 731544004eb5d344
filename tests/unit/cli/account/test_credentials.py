import asyncio

import pytest

from hearts_cli.account.credentials import Credentials

OLD, NEW = "o" * 42 + "-", "_" + "n" * 42


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTS_HOME", str(tmp_path / "home"))


async def keep(address, credential):
    credentials = Credentials(address)
    async with credentials.locked():
        await asyncio.sleep(0)
        credentials.keep(credential)
    return credentials


async def test_a_credential_belongs_to_a_host_whatever_the_port():
    await keep("127.0.0.1:50051", OLD)
    assert Credentials("localhost:6000").kept() == [OLD]
    assert Credentials("hearts.example:50051").kept() == []


async def test_a_new_credential_goes_before_the_old_ones_and_replaces_none():
    await keep("localhost:1", OLD)
    assert (await keep("localhost:1", NEW)).kept() == [NEW, OLD]


async def test_forgetting_one_leaves_the_others():
    await keep("localhost:1", OLD)
    credentials = await keep("localhost:1", NEW)
    credentials.forget(NEW)
    assert credentials.kept() == [OLD]


async def test_only_the_owner_can_read_them():
    path = (await keep("localhost:1", OLD)).path
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def saved(data):
    credentials = Credentials("localhost:1")
    credentials.path.parent.mkdir(parents=True)
    credentials.path.write_bytes(data)
    return credentials


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_they_are_read_however_an_editor_saved_them(encoding):
    credentials = saved(f" {NEW} \r\n\r\n{OLD}".encode(encoding))
    assert (credentials.kept(), credentials.damaged_line()) == ([NEW, OLD], None)


@pytest.mark.parametrize("damage", [OLD[:20], OLD + "x", f"{OLD[:20]} {OLD[20:]}", "\0" * 44, "ş" * 43])
def test_damage_is_found_spoils_no_other_line_and_is_not_written_over(damage):
    credentials = saved(f"{NEW}\n{damage}\n".encode())
    assert (credentials.kept(), credentials.damaged_line()) == ([NEW], 2)
    credentials.forget(NEW)
    assert credentials.path.read_text() == f"{damage}\n"


def test_an_empty_file_is_damage_but_one_whose_last_guest_was_erased_is_not():
    credentials = saved(b"")
    assert credentials.damaged_line() == 1
    credentials.keep(OLD)
    credentials.forget(OLD)
    assert credentials.damaged_line() is None


async def test_choosing_one_again_moves_it_to_the_top_and_loses_none():
    await keep("localhost:1", OLD)
    await keep("localhost:1", NEW)
    assert (await keep("localhost:1", OLD)).kept() == [OLD, NEW]
