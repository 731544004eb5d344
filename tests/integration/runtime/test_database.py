import asyncio
import socket
from random import Random
from urllib.parse import urlsplit

import psycopg
import pytest

from hearts_runtime.migrations import migrate
from hearts_runtime.settings import StartupError
from hearts_runtime.store.database import Database
from tests.chaos.proxy import Proxy
from tests.release.test_store_1 import DUMP


async def test_a_caller_who_is_waiting_for_postgres_is_served_when_it_returns(servers):
    url = servers.new_database()
    address = urlsplit(url).netloc.rpartition("@")[2]
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        upstreams = [f"127.0.0.1:{nobody.getsockname()[1]}"]
        async with Proxy(upstreams, Random()).listening() as proxy:
            database = Database(url.replace(address, proxy.address))
            database._pool.timeout = 30
            async with database.opened():
                answer = asyncio.create_task(database.rows("SELECT 1"))
                await asyncio.sleep(2)  # until the pool's first attempts have been given up

                upstreams[0] = address

                assert await answer == [(1,)]


async def test_the_schema_is_not_changed_under_a_running_release_1(servers):
    url = servers.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(DUMP.read_text("utf-8"))
        connection.execute("INSERT INTO hearts.replicas VALUES ('running', now() + '1 hour', now())")

        with pytest.raises(StartupError, match="stop its services first"):
            await migrate(url)

        connection.execute("DELETE FROM hearts.replicas")
    assert (await migrate(url))[0] == "0003_streams"
