"""Invite codes, which people also pass on as links to the web page."""

import re

_LINK = re.compile(r"#/join/([^/?&\s]+)")


def code_in(invitation: str) -> str:
    link = _LINK.search(invitation)
    return link[1] if link else invitation
