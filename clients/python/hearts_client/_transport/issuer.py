"""Making a server prove that it issued a credential, without showing it the credential."""

import hashlib
import hmac
import secrets

import grpc

from hearts.v1.player_service_pb2 import ProveIssuerRequest, ProveIssuerResponse
from hearts_client._errors import RefusedError
from hearts_client._reasons import Reason
from hearts_client._settings import Settings
from hearts_locales import Message

_NOT_THE_ISSUER = Message("The server at {address} did not issue this sign-in.")
_TOO_OLD = Message(
    "The server at {address} is too old to prove that it issued this sign-in; it needs an upgrade."
)


class Challenge:
    def __init__(self, credential: str, settings: Settings) -> None:
        self._hash, self._settings = hashlib.sha256(credential.encode()).digest(), settings
        self.request = ProveIssuerRequest(hash_prefix=self._hash[:16], nonce=secrets.token_bytes(32))

    def check(self, response: ProveIssuerResponse) -> None:
        if not hmac.compare_digest(response.proof, hmac.digest(self._hash, self.request.nonce, "sha256")):
            message = self._settings.say(_NOT_THE_ISSUER)
            raise RefusedError(grpc.StatusCode.UNAUTHENTICATED, Reason.CREDENTIAL_INVALID, message)

    def not_understood(self) -> RefusedError:
        """Such a server gets no credential either, or any other could pretend to be old."""
        return RefusedError(grpc.StatusCode.UNIMPLEMENTED, Reason.UNIMPLEMENTED, self._settings.say(_TOO_OLD))
