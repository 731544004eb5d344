import asyncio

import pytest

from hearts_cli.account.credentials import Credentials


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
    await keep("127.0.0.1:50051", "secret")
    assert Credentials("localhost:6000").kept() == ["secret"]
    assert Credentials("hearts.example:50051").kept() == []


async def test_a_new_credential_goes_before_the_old_ones_and_replaces_none():
    await keep("localhost:1", "old")
    assert (await keep("localhost:1", "new")).kept() == ["new", "old"]


async def test_forgetting_one_leaves_the_others():
    await keep("localhost:1", "old")
    credentials = await keep("localhost:1", "new")
    credentials.forget("new")
    assert credentials.kept() == ["old"]


async def test_only_the_owner_can_read_them():
    path = (await keep("localhost:1", "secret")).path
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)
