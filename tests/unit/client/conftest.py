import pytest

from tests.unit.client.stand_in import stand_in


@pytest.fixture
async def server():
    async with stand_in() as server:
        yield server
