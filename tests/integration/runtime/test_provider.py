"""What real identity providers do with their keys."""

import jwt
import pytest

from hearts_runtime.auth.provider import Provider
from hearts_runtime.rpc.refusals import RefusedError
from tests.integration.credentials import identity_provider


@pytest.fixture
def issuer():
    with identity_provider() as issuer:
        yield issuer


async def subject_of(token, issuer, path="/keys"):
    provider = Provider(issuer.ISSUER, issuer.url.replace("/keys", path))
    return (await provider.claims(token, issuer.AUDIENCE))["sub"]


@pytest.mark.parametrize("algorithm", ["RS256", "RS512", "PS256"])
async def test_an_rsa_key_that_names_no_algorithm_signs_with_any_of_its_own(issuer, algorithm):
    issuer.rotate_to_rsa()
    issuer.algorithm = algorithm

    assert await subject_of(issuer.token("ada"), issuer) == "ada"


@pytest.mark.parametrize("published", [{"alg": "RS256"}, {"use": "enc"}])
async def test_a_key_that_is_published_for_something_else_does_not_sign(issuer, published):
    issuer.rotate_to_rsa(**published)
    issuer.algorithm = "PS256"

    with pytest.raises(jwt.PyJWTError):
        await subject_of(issuer.token("ada"), issuer)


async def test_a_token_that_names_no_key_is_tried_with_each_even_beside_one_that_cannot_be_read(issuer):
    issuer.published += [{"kty": "AKP", "pub": "of the future"}, {"kty": "RSA", "n": 7}]
    issuer.rotate_to_rsa()
    claims = {"iss": issuer.ISSUER, "aud": issuer.AUDIENCE, "sub": "ada", "exp": 1}

    assert await subject_of(jwt.encode(claims, issuer.key, "RS256"), issuer) == "ada"


async def test_the_keys_address_may_redirect(issuer):
    assert await subject_of(issuer.token("ada"), issuer, "/moved") == "ada"


async def test_a_redirect_to_an_address_without_tls_is_not_followed(issuer, capsys):
    with pytest.raises(RefusedError, match="UNAVAILABLE"):
        await subject_of(issuer.token("ada"), issuer, "/moved-to-plain-http")

    assert "without TLS" in capsys.readouterr().out
