"""What every class whose methods a user calls has in common."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def public(cls: Class) -> Class:
    """Has each public method check its text arguments, and puts the inherited ones in the class itself.

    There `help` lists them together, and a release's list of public names finds them.
    """
    for name, method in inspect.getmembers(cls, inspect.isfunction):
        if not name.startswith("_"):
            setattr(cls, name, _checking_text(f"{cls.__name__}.{name}", method))
    return cls


def _checking_text(title: str, method: Callable[..., Any]) -> Callable[..., Any]:
    """Protobuf would name neither the argument nor its type, and would take a string letter by letter."""
    annotations = {name: each.annotation for name, each in inspect.signature(method).parameters.items()}
    texts = {name for name, kind in annotations.items() if kind is str}
    lists = {name for name, kind in annotations.items() if kind in (Iterable[str], Sequence[str])}

    def check(args: tuple[object, ...], keywords: dict[str, object]) -> None:
        for name, value in (*zip(annotations, args, strict=False), *keywords.items()):
            if name in texts and not isinstance(value, str | None):
                raise TypeError(f"{title} takes a string as `{name}`, not {type(value).__name__}")
            if name in lists and isinstance(value, str):
                raise TypeError(f"{title} takes a list of strings as `{name}`, not one string")

    def checked(*args: object, **keywords: object) -> object:
        check(args, keywords)
        return method(*args, **keywords)

    async def awaited(*args: object, **keywords: object) -> object:
        check(args, keywords)
        return await method(*args, **keywords)

    return wraps(method)(awaited if inspect.iscoroutinefunction(method) else checked)
