import re

import pytest

from hearts_runtime.settings import (
    StartupError,
    TableSettings,
    from_environment,
)

SECRETS = {
    "DATABASE_URL": "postgresql://db",
    "NATS_URL": "nats://bus",
    "TOKEN_KEY": "t" * 32,
    "GAME_KEY": "g" * 32,
}


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        *(({name: ""}, f"HEARTS_{name} is not set.") for name in SECRETS),
        ({"GUESTS": "false"}, "HEARTS_GUESTS can be false only with HEARTS_JWT_ISSUER"),
        ({"JWKS_URL": "https://accounts.example/keys"}, "HEARTS_JWT_ISSUER and HEARTS_JWKS_URL must be set"),
        ({"JWT_ISSUER": "https://accounts.example"}, "needs HEARTS_OIDC_CLIENT_ID or HEARTS_JWT_AUDIENCE."),
        ({"JWT_ISSUER": "http://accounts.example", "OIDC_CLIENT_ID": "a"}, "ISSUER must be an https://"),
        ({"OPERATOR_KEY": "k" * 32, "SUPPORT_KEY": "k" * 32}, "must each differ from every other key."),
        ({"BACKEND_KEY": SECRETS["TOKEN_KEY"]}, "must each differ from every other key."),
        ({"JWKS_URL": "http://accounts.example/keys"}, "HEARTS_JWKS_URL must be an https:// address"),
        ({"JWKS_URL": "http://localhost.example/keys"}, "HEARTS_JWKS_URL must be an https:// address"),
        ({"TLS_CERT": __file__}, "HEARTS_TLS_CERT and HEARTS_TLS_KEY must be set together."),
        ({"NATS_CA": "missing.pem"}, "HEARTS_NATS_CA does not point to a file."),
        ({"OTHER_TOKEN_KEYS": "o" * 32 + ",short"}, "HEARTS_OTHER_TOKEN_KEYS must be at least 32 characters"),
        (
            {"TRUSTED_PROXIES": "10.0.0.0/8,gateway"},
            "HEARTS_TRUSTED_PROXIES is not a valid IPv4 or IPv6 network.",
        ),
        ({"HINTS_PER_MINUTE": "0"}, "HEARTS_HINTS_PER_MINUTE should be greater than or equal to 1."),
    ],
)
def test_a_missing_secret_or_a_bad_setting_is_named(monkeypatch, changes, complaint):
    for name, value in (SECRETS | changes).items():
        monkeypatch.setenv(f"HEARTS_{name}", value)

    with pytest.raises(StartupError, match=re.escape(complaint)):
        from_environment(TableSettings)
