"""Bugs to plant in the table service, to show that a campaign finds them."""

from collections.abc import Iterable
from textwrap import dedent, indent

PLANTS = {
    "answers-before-commit": """
        import asyncio
        from hearts_table.writer import Writer

        append = Writer.append

        async def hasty(writer, rows):
            commit = asyncio.ensure_future(append(writer, rows))
            commit.add_done_callback(lambda _: commit.cancelled() or commit.exception())
            return await commit if rows.before.version == 0 else True

        Writer.append = hasty
    """,
    "commits-without-flush": """
        from hearts_table import writer

        writer._PLANNING += "; SET synchronous_commit = off"
    """,
    "forgets-requests": """
        from hearts_runtime.store.reader import EventStore

        async def no_receipt(*_):
            return None

        EventStore.receipt = no_receipt
    """,
    "ignores-outages": """
        from datetime import timedelta
        from hearts_table import outages, sweep

        outages.Outages.any_since = lambda *_: False
        sweep.LONG_OVERDUE = timedelta(days=1)
    """,
}


def source_of(plants: Iterable[str]) -> str:
    bugs = "".join(indent(dedent(PLANTS[name]), "    ") for name in plants)
    return f"import sys\nif 'hearts_table' in sys.orig_argv:{bugs}"
