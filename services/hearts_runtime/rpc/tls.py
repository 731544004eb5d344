"""Certificates, read at startup so that a bad one is reported at once."""

import ssl
from pathlib import Path

import grpc

from hearts_locales import Message
from hearts_runtime.settings import NatsAccessSettings, PortSettings, StartupError


def server_identity(settings: PortSettings) -> tuple[Path, Path] | None:
    """The certificate and its key, tried here because a server would not say what is wrong with them."""
    if not (settings.tls_cert and settings.tls_key):
        return None
    _load_identity(ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), settings.tls_cert, settings.tls_key, "HEARTS_TLS")
    return settings.tls_cert, settings.tls_key


def server_credentials(settings: PortSettings) -> grpc.ServerCredentials | None:
    if (identity := server_identity(settings)) is None:
        return None
    cert, key = identity
    return grpc.ssl_server_credentials([(key.read_bytes(), cert.read_bytes())])


def channel_credentials(authority: Path, variable: str) -> grpc.ChannelCredentials:
    _trusting(authority, variable)
    return grpc.ssl_channel_credentials(authority.read_bytes())


def nats_context(settings: NatsAccessSettings) -> ssl.SSLContext | None:
    """With a context, the client refuses any server that does not speak TLS."""
    if not (settings.nats_ca or settings.nats_cert):
        return None
    context = _trusting(settings.nats_ca, "HEARTS_NATS_CA")
    if settings.nats_cert and settings.nats_key:
        _load_identity(context, settings.nats_cert, settings.nats_key, "HEARTS_NATS")
    return context


def _trusting(authority: Path | None, variable: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=authority)
    except OSError:
        raise StartupError(
            Message("{variable} must be a readable PEM file of certificates.").filled(variable=variable)
        ) from None


def _load_identity(context: ssl.SSLContext, cert: Path, key: Path, prefix: str) -> None:
    try:
        context.load_cert_chain(cert, key, password="")
    except OSError:
        message = Message(
            "{prefix}_CERT and {prefix}_KEY must be readable PEM files: a certificate, and its plain key."
        )
        raise StartupError(message.filled(prefix=prefix)) from None
