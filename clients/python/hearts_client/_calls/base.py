"""What a group of calls needs of the class that inherits it."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager

from hearts_client._transport.connection import Connection
from hearts_client._transport.session import Session


class Calls(ABC):
    """For a player or a key."""

    @property
    @abstractmethod
    def _connection(self) -> Connection: ...


class PlayerCalls(Calls):
    """For a player alone."""

    @property
    @abstractmethod
    def _session(self) -> Session: ...

    @abstractmethod
    def _connection_without_token(self) -> AbstractAsyncContextManager[Connection]: ...

    @property
    def _connection(self) -> Connection:
        return self._session.connection
