from contextlib import AsyncExitStack

import pytest

from hearts_client import Client


@pytest.fixture
async def connect():
    async with AsyncExitStack() as stack:
        yield lambda address, **options: stack.enter_async_context(Client(address, **options))


@pytest.fixture
async def friends(shared_cluster, connect):
    places = {"Ada": "table", "Bo": "table2", "Cem": "table"}
    return [await connect(shared_cluster.addresses[replica], name=name) for name, replica in places.items()]
