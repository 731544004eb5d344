"""Codes, which people also pass on as links to the web page."""

import re
from typing import Literal


def code_in(typed: str, screen: Literal["join", "tournament", "league"] = "join") -> str:
    link = re.search(rf"#/{screen}/([^/?&\s]+)", typed)
    return link[1] if link else typed
