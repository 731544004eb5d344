"""What the operator is told about a bad setting."""

from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hearts_locales import Joined, Message, Text, TranslatableError, Verbatim

# Each follows the variable's name. The keys are pydantic's error types, and the details are its own.
_COMPLAINTS = {
    "missing": Message("is not set"),
    "bool_parsing": Message("should be a valid boolean, unable to interpret input"),
    "int_parsing": Message("should be a valid integer, unable to parse string as an integer"),
    "float_parsing": Message("should be a valid number, unable to parse string as a number"),
    "finite_number": Message("should be a finite number"),
    "greater_than": Message("should be greater than {gt:.15g}"),
    "greater_than_equal": Message("should be greater than or equal to {ge:.15g}"),
    "less_than_equal": Message("should be less than or equal to {le:.15g}"),
    "string_pattern_mismatch": Message("should match pattern '{pattern}'"),
    "path_not_file": Message("does not point to a file"),
    "ip_any_network": Message("is not a valid IPv4 or IPv6 network"),
}


class BadSettingError(TranslatableError, ValueError):
    """Raised by a validator. It is a ValueError because pydantic collects only those."""


def must_be_set_together(fields: Sequence[str]) -> Text:
    names: Text = _variable(fields[0])
    for field in fields[1:]:
        names = Message("{first} and {second}", context="settings").filled(
            first=names, second=_variable(field)
        )
    return Message("{names} must be set together").filled(names=names)


def complaints(error: ValidationError) -> Text:
    """One sentence about all the bad settings."""
    each = [Joined(" ", [*map(_variable, fault["loc"][:1]), _complaint(fault)]) for fault in error.errors()]
    return Joined("", [Joined("; ", each), Verbatim(".")])


def _variable(field: str | int) -> Text:
    return Verbatim(f"HEARTS_{str(field).upper()}")


def _complaint(fault: ErrorDetails) -> Text:
    details = fault.get("ctx", {})
    if isinstance(ours := details.get("error"), BadSettingError):
        return ours
    if fault["type"] == "literal_error":
        others, _, last = details["expected"].rpartition(" or ")
        return Message("should be {others} or {last}").filled(others=others, last=last)
    if message := _COMPLAINTS.get(fault["type"]):
        return message.filled(**details)
    return Verbatim(fault["msg"])
