import asyncio

import pytest
import typer

from hearts_cli.credentials import Credentials
from hearts_cli.options import server_address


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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("host:1", "host:1"), ("http://host:1/", "host:1"), ("host", "host:50051"), ("[::1]:7", "[::1]:7")],
)
def test_a_server_may_be_a_pasted_url_or_lack_its_port(typed, meant):
    assert server_address(typed) == meant


@pytest.mark.parametrize("typed", ["", ":1", "host:0", "host:99999", "host:port", "a b:1"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(typer.BadParameter):
        server_address(typed)
