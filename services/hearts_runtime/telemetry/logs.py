"""One line for each event on standard error, libraries' included. No line holds a hidden card or a secret."""

import logging
import os
import sys
from contextvars import ContextVar

import structlog
from structlog.typing import EventDict, Processor

from hearts_runtime.settings import ProcessSettings

REQUEST_ID: ContextVar[str] = ContextVar("request_id", default="")
"""The id of the request that caused the current work. It goes on every line, and travels with a bot's job."""


def _add_request_id(_logger: object, _method: str, line: EventDict) -> EventDict:
    return {**line, "request_id": request_id} if (request_id := REQUEST_ID.get()) else line


def configure_logs(service: str, settings: ProcessSettings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    details: list[Processor] = [
        _add_request_id,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="time"),
        lambda _logger, _method, line: {"service": service, **line},
        structlog.processors.format_exc_info,  # without local variables, which would be hands
    ]
    render: Processor = (
        structlog.processors.JSONRenderer()
        if settings.log_format == "json"
        else structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty(), timestamp_key="time")
    )
    structlog.configure(
        processors=[*details, render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )

    libraries = logging.StreamHandler()
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=details))
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[libraries], force=True)
    logging.captureWarnings(True)
    os.environ.setdefault("GRPC_VERBOSITY", "ERROR")  # or its core writes a raw line for each bad handshake
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # the calls that fail log an outage themselves
