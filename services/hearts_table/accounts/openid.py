"""OpenID Connect's two ways of signing in. The server speaks to the provider, and keeps the client secret."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple, TypeVar
from urllib.parse import quote_plus

import httpx
import jwt
import structlog
from pydantic import AliasChoices, BaseModel, Field, SecretStr

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import player_service_pb2 as api
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.auth.provider import Provider
from hearts_runtime.auth.tokens import Claims, expiry
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.unknown_fields import bad_field
from hearts_runtime.settings import SecureUrl
from hearts_wire.times import duration, timestamp

log = structlog.get_logger()

SCOPE = "openid profile"
_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_FORMS = {"redirect_uri": r"[!-~]{1,2000}", "code_challenge": r"[\w-]{43}", "state": r"[ -~]{1,500}"}

_MALFORMED = Message("{field} is missing or malformed.")
_DECLINED = Message("The sign-in was declined.")
_PROVIDER_REFUSED = Message(
    "The identity provider refused the sign-in ({error}). Tell the server's operator."
)

Answer = TypeVar("Answer", bound=BaseModel)


class Client(NamedTuple):
    """As it is registered with the provider."""

    client_id: str
    secret: SecretStr | None


class StillWaitingError(Exception):
    """The person has yet to enter the device's code."""

    def __init__(self, slow_down: bool) -> None:
        self.slow_down = slow_down


class _DeviceCode(BaseModel):
    device_code: str
    user_code: str
    verification_uri: SecureUrl = Field(validation_alias=AliasChoices("verification_uri", "verification_url"))
    verification_uri_complete: SecureUrl | None = None
    expires_in: int
    interval: int = 5


class _Granted(BaseModel):
    id_token: str
    access_token: str = ""


class _Refused(BaseModel):
    error: str = Field(pattern=r"^[\w .-]{1,64}$")
    error_description: str = ""


@dataclass(frozen=True)
class OpenId:
    provider: Provider
    browser: Client
    device: Client

    async def authorization_url(self, request: api.BeginBrowserSignInRequest) -> str:
        given = {field: getattr(request, field) for field in _FORMS}
        for field, form in _FORMS.items():
            if not re.fullmatch(form, given[field], re.ASCII):
                raise bad_field(_MALFORMED, field)
        fixed = {"response_type": "code", "scope": SCOPE, "code_challenge_method": "S256"}
        page = httpx.URL(_offered((await self.provider.endpoints()).authorization_endpoint))
        return str(page.copy_merge_params(given | fixed | {"client_id": self.browser.client_id}))

    async def new_device_code(self) -> api.BeginDeviceSignInResponse:
        url = (await self.provider.endpoints()).device_authorization_endpoint
        code = await self._post(url, self.device, {"scope": SCOPE}, _DeviceCode)
        return api.BeginDeviceSignInResponse(
            **code.model_dump(exclude={"expires_in", "interval"}),
            expire_time=timestamp(clock.now() + timedelta(seconds=code.expires_in)),
            interval=duration(timedelta(seconds=code.interval)),
        )

    async def person_with_code(self, code: api.AuthorizationCode) -> Claims:
        grant = {field: getattr(code, field) for field in ("code", "code_verifier", "redirect_uri")}
        for field, value in grant.items():
            if not value:  # without a verifier, a code that was made without PKCE would pass
                raise bad_field(_MALFORMED, f"authorization_code.{field}")
        return await self._person(self.browser, grant | {"grant_type": "authorization_code"})

    async def person_at_device(self, device_code: str) -> Claims:
        return await self._person(self.device, {"grant_type": _DEVICE_GRANT, "device_code": device_code})

    async def _person(self, client: Client, grant: dict[str, str]) -> Claims:
        granted = await self._post((await self.provider.endpoints()).token_endpoint, client, grant, _Granted)
        try:
            claims = await self.provider.claims(granted.id_token, client.client_id)
        except jwt.PyJWTError as error:
            log.warning("the identity provider gave a bad ID token", error=repr(error))
            raise RefusedError(
                reasons.REASON_SIGN_IN_FAILED, _PROVIDER_REFUSED.filled(error="id_token")
            ) from None
        expiry(claims)
        return {**await self._profile(granted.access_token, claims["sub"]), **claims}

    async def _profile(self, access_token: str, subject: str) -> Claims:
        """Many providers leave the name out of the ID token. A player can do without."""
        if url := (await self.provider.endpoints()).userinfo_endpoint:
            with suppress(httpx.HTTPError, ValueError):
                answer = await self.provider.request(
                    "GET", url, headers={"authorization": f"Bearer {access_token}"}
                )
                if isinstance(profile := answer.json(), dict) and profile.get("sub") == subject:
                    return profile
        return {}

    async def _post(
        self, url: str | None, client: Client, form: dict[str, str], kind: type[Answer]
    ) -> Answer:
        methods = (await self.provider.endpoints()).token_endpoint_auth_methods_supported
        secret, basic = client.secret.get_secret_value() if client.secret else None, None
        if secret and "client_secret_basic" in methods:
            basic = quote_plus(client.client_id), quote_plus(secret)
        else:
            form = form | {"client_id": client.client_id} | ({"client_secret": secret} if secret else {})
        try:
            answer = await self.provider.request("POST", _offered(url), data=form, auth=basic)
            if answer.is_client_error:
                raise _refusal(_Refused.model_validate_json(answer.content))
            return kind.model_validate_json(answer.raise_for_status().content)
        except (httpx.HTTPError, ValueError) as error:
            # The text of a ValueError would quote the answer, which may hold a token.
            cause = str(error) if isinstance(error, httpx.HTTPError) else "its answer is not OpenID Connect's"
            log.warning("cannot use the identity provider", url=url, error=cause)
            raise RefusedError(reasons.REASON_UNAVAILABLE) from None


def _offered(url: str | None) -> str:
    if url is None:
        raise RefusedError(reasons.REASON_ACCOUNTS_OFF)
    return url


def _refusal(refused: _Refused) -> Exception:
    match refused.error:
        case "authorization_pending" | "slow_down":
            return StillWaitingError(slow_down=refused.error == "slow_down")
        case "access_denied" | "authorization_declined":
            return RefusedError(reasons.REASON_SIGN_IN_FAILED, _DECLINED)
        case "invalid_grant" | "expired_token":
            return RefusedError(reasons.REASON_SIGN_IN_FAILED)
    log.warning("the identity provider refused", error=refused.error, description=refused.error_description)
    return RefusedError(reasons.REASON_SIGN_IN_FAILED, _PROVIDER_REFUSED.filled(error=refused.error))
