"""The Python SDK. Views and updates are the API's own messages, from `hearts.v1`."""

from hearts_client._client import Client
from hearts_client._errors import HeartsError, RefusedError, UnavailableError, UnfairDealError
from hearts_client._game.game import Game
from hearts_client._game.turn import Turn
from hearts_client._operator import Operator
from hearts_client._reasons import Reason
from hearts_client._sign_in import BrowserSignIn, SignedIn

__all__ = [
    "BrowserSignIn",
    "Client",
    "Game",
    "HeartsError",
    "Operator",
    "Reason",
    "RefusedError",
    "SignedIn",
    "Turn",
    "UnavailableError",
    "UnfairDealError",
]
