"""A `HEARTS_*` variable that nothing reads is a mistake, which would otherwise leave a default in force."""

import os
import re
from collections.abc import Collection
from difflib import get_close_matches

from hearts_locales import Joined, Message, Text, TranslatableError
from hearts_runtime.secret_files import SECRETS

PREFIX = "HEARTS_"
OF_THE_COMMAND = ("SERVER", "TLS_CA", "TOKEN", "HOME", "DATA", "DEBUG")
OF_COMPOSE = ("BIND", "PORT", "WEB_PORT", "CONSOLE_PORT", "IMAGE")

# RELAY_SUBNET is no longer read, and may still be in an operator's shell.
_OF_OTHERS = re.compile(r"HEARTS_(TEST_\w+|\w+_IMAGE|RELAY_SUBNET)")
# For each Service in the pod's namespace. Its NAME_PORT is known by its value, or by its NAME_SERVICE_HOST.
_OF_KUBERNETES = re.compile(r"\w+_(SERVICE_(HOST|PORT(_\w+)?)|PORT_\d+_(TCP|UDP|SCTP)(_PROTO|_PORT|_ADDR)?)")

_PERHAPS = Message("{variable} is not a setting. Did you mean {other}?")
_UNKNOWN = Message("{variable} is not a setting. Correct it or unset it.")


class UnknownSettingError(TranslatableError):
    pass


def refuse_unknown_settings() -> None:
    """One environment often serves every service and the command, so each accepts the others' variables."""
    known = {*OF_THE_COMMAND, *OF_COMPOSE, *(f"{name}_FILE" for name in SECRETS)}
    suspects = sorted(
        variable
        for variable, value in os.environ.items()
        if value
        and variable.upper().startswith("HEART")
        and not (variable.startswith(PREFIX) and variable.removeprefix(PREFIX) in known)
        and not _belongs_to_others(variable, value)
    )
    if not suspects:
        return
    from hearts_runtime.settings import setting_names  # slow to import, and most commands need nothing of it

    names = setting_names()
    read = {PREFIX + name for name in names}  # in any case
    complaints = [_complaint(each, known | names) for each in suspects if each.upper() not in read]
    if found := [each for each in complaints if each is not None]:
        raise UnknownSettingError(Joined(" ", found))


def _belongs_to_others(variable: str, value: str) -> bool:
    if variable.endswith("_PORT") and (
        value.startswith(("tcp://", "udp://", "sctp://"))
        or f"{variable.removesuffix('_PORT')}_SERVICE_HOST" in os.environ
    ):
        return True
    return bool(_OF_OTHERS.fullmatch(variable) or _OF_KUBERNETES.fullmatch(variable))


def _complaint(variable: str, names: Collection[str]) -> Text | None:
    """Without our exact prefix, a variable is taken for ours only if the rest is all but a setting's name."""
    is_ours = variable.startswith(PREFIX)
    rest = re.sub(r"^HEARTS?_*", "", variable.upper())
    if near := get_close_matches(rest, names, 1, cutoff=0.6 if is_ours else 0.94):
        return _PERHAPS.filled(variable=variable, other=PREFIX + near[0])
    return _UNKNOWN.filled(variable=variable) if is_ours else None
