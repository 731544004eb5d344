"""Bugs to plant in the table service, to show that a campaign finds them."""

from collections.abc import Iterable
from textwrap import dedent, indent

PLANTS = {
    "answers-before-commit": """
        import asyncio
        from hearts_table.store.writer import Writer

        append = Writer.append

        async def hasty(writer, rows):
            commit = asyncio.ensure_future(append(writer, rows))
            commit.add_done_callback(lambda _: commit.cancelled() or commit.exception())
            if rows.old_version == 0:
                await commit

        Writer.append = hasty
    """,
    "commits-without-flush": """
        from hearts_runtime.store.database import Database

        async def connect(database, durably=Database.connect):
            connection = await durably(database)
            await connection.execute("SET synchronous_commit = off")
            return connection

        Database.connect = connect
    """,
    "forgets-requests": """
        from hearts_runtime.store.reader import Reader

        async def no_receipt(*_):
            return None

        Reader.receipt = no_receipt
    """,
    "ignores-outages": """
        from datetime import timedelta
        from hearts_engine.game import clock
        from hearts_engine.game.state import UNTIMED
        from hearts_table.clocks.outages import Outages

        Outages.latest = lambda _: UNTIMED
        clock.LONG_OVERDUE = timedelta(days=1)
    """,
}


def source_of(plants: Iterable[str]) -> str:
    bugs = "".join(indent(dedent(PLANTS[name]), "    ") for name in plants)
    return f"import sys\nif 'hearts_table' in sys.orig_argv:{bugs}"
