"""The page of `HEARTS_*` variables, from the fields of `hearts_runtime.settings`."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from pydantic.fields import FieldInfo

from hearts_runtime import settings
from hearts_runtime.secret_files import SECRETS
from tools.reference.markdown import code, table

SERVICES: dict[str, type[settings.Settings]] = {
    "table": settings.TableSettings,
    "scoring": settings.ScoringSettings,
    "bot": settings.BotSettings,
    "gateway": settings.GatewaySettings,
}
# The command reads these where it needs them, so they have no settings class. A test compares this list with
# the names in the source.
COMMAND_VARIABLES = {
    "HEARTS_SERVER": "The server to call, by default `127.0.0.1:50051`. Write `tls://HOST:PORT` to use TLS.",
    "HEARTS_TLS_CA": "A PEM file of the certificate authorities to trust, in place of the system's.",
    "HEARTS_TOKEN": "A token from the operator's own sign-in, to use in place of a saved sign-in.",
    "HEARTS_HOME": "The folder that keeps your sign-ins, and which daily deals have been shown. "
    "By default it is `hearts` in the user's configuration folder.",
    "HEARTS_DATA": "The data folder of `hearts up`, which `hearts status` and `hearts admin` also look in. "
    "By default it is `hearts/server` in the user's data folder.",
    "HEARTS_DEBUG": "Set it to 1 to see the traceback of an unexpected failure.",
}


def page() -> Iterator[str]:
    descriptions = _descriptions()
    limits = [name for name in descriptions if _is_limit(name)]
    others = [name for name in descriptions if not _is_limit(name)]
    headings = ("Variable", "Read by", "Default", "Meaning")

    yield "# Settings"
    yield (
        "The services are configured by environment variables, and check them before they start. "
        "`hearts up` supplies the addresses and keys itself, and passes the other variables on. "
        "[Docker Compose](../operators/compose.md#configure-it) has a few variables of its own."
    )
    yield (
        "A variable that begins with `HEARTS_` and that nothing reads stops the services and the `hearts` "
        "command, which suggest the nearest name. They accept each other's variables, Compose's, "
        "and those that Kubernetes sets for a Service."
    )
    yield "## Services"
    yield table(headings, (_row(name, descriptions[name]) for name in others))
    yield "## Secrets in files"
    yield (
        "No secret has a default. To give one as a file, add `_FILE` to its name: `HEARTS_TOKEN_KEY_FILE` "
        "names a file that holds `HEARTS_TOKEN_KEY`. This works for "
        + ", ".join(code(f"HEARTS_{name}") for name in SECRETS)
        + "."
    )
    yield "## Limits"
    yield "[Limits](../operators/limits.md) explains how these are counted, and when to raise them."
    yield table(headings, (_row(name, descriptions[name]) for name in limits))
    yield "## The command"
    yield "Only the `hearts` command reads these."
    yield table(("Variable", "Meaning"), ((code(name), text) for name, text in COMMAND_VARIABLES.items()))


def _descriptions() -> dict[str, str]:
    """Python does not keep the string under a field, so it is read from the source."""
    classes = [node for node in ast.parse(inspect.getsource(settings)).body if isinstance(node, ast.ClassDef)]
    found = {}
    for neighbours in (pair for each in classes for pair in pairwise(each.body)):
        match neighbours:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = text
    if missing := {name for kind in SERVICES.values() for name in kind.model_fields} - found.keys():
        raise ValueError(f"These settings need a description under their field: {', '.join(sorted(missing))}")
    return found


def _is_limit(name: str) -> bool:
    return name in settings.LimitSettings.model_fields or name.startswith("max_")


def _row(name: str, description: str) -> tuple[str, ...]:
    readers = [service for service, kind in SERVICES.items() if name in kind.model_fields]
    by_default = defaultdict(list)
    for service in readers:
        by_default[_default(SERVICES[service].model_fields[name])].append(service)
    defaults = [
        default if services == readers else f"{default} ({', '.join(services)})"
        for default, services in by_default.items()
    ]
    read_by = "all" if len(readers) == len(SERVICES) else ", ".join(readers)
    return code(f"HEARTS_{name.upper()}"), read_by, ", ".join(defaults), description


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    match field.default:
        case None | "" | ():
            return ""
        case bool(flag):
            return code(str(flag).lower())
        case tuple(values):
            return code(",".join(values))
    return code(field.default)
