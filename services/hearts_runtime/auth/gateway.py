"""How the gateway proves itself, so that what it says of a browser's address is believed."""

import hashlib
import hmac

import structlog
from pydantic import SecretStr

log = structlog.get_logger()

PROOF = "hearts-gateway"
"""The name of the metadata."""


class GatewayKey:
    def __init__(self, key: SecretStr | None = None) -> None:
        self.proof = hashlib.sha256(key.get_secret_value().encode()).hexdigest() if key else ""
        """A digest, because a key may hold any character and metadata may not."""
        self._has_warned = False

    def is_proved_by(self, proof: str) -> bool:
        """A wrong proof is not refused, so that browsers play on while the key is being changed."""
        if not proof:
            return False
        if hmac.compare_digest(proof.encode(), self.proof.encode()):
            return True
        if not self._has_warned:
            self._has_warned = True
            log.warning("a caller has the wrong HEARTS_GATEWAY_KEY")
        return False
