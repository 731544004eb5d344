from contextlib import AsyncExitStack

import pytest

from tests.integration.guest import ONE_DEAL
from tests.integration.tables import NAMES
from tests.integration.web_socket import web_socket


@pytest.fixture(scope="session")
def shared_gateway(shared_cluster):
    """In front of both shared replicas. Neither it nor they have a gateway key."""
    shared_cluster.start(
        "gateway",
        table_address=f"ipv4:{shared_cluster.address},{shared_cluster.addresses['table2']}",
        public_url="https://hearts.example",
        cors_origins="https://shop.example",
    )
    return shared_cluster


@pytest.fixture
def served(shared_gateway):
    """A file that needs other settings has its own."""
    return shared_gateway


@pytest.fixture
async def guest(served, sign_in):
    return await sign_in(served.address, name="Işık")


@pytest.fixture
async def open_socket(served):
    async with AsyncExitStack() as stack:

        async def make(person=None, **options):
            token = person.token if person else ""
            return await stack.enter_async_context(web_socket(served.addresses["gateway"], token, **options))

        yield make


@pytest.fixture
def four_people(served, sign_in):
    """Seats four new guests for one deal. Gives them, and the view of each."""

    async def seat():
        people = [await sign_in(served.address, name=name) for name in NAMES[:4]]
        operator, ids = people[0].as_operator(served), [person.id for person in people]
        game = (await operator.SeatPlayers(player_ids=ids, options={"rules": ONE_DEAL})).game
        return people, [await person.view(game) for person in people]

    return seat
