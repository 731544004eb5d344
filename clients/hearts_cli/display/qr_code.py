"""An address as a QR code, for a phone's camera."""

import sys
from typing import TextIO

import segno


def qr_code(url: str, stream: TextIO | None = None) -> list[str]:
    """Two rows to a line, black on white whatever the terminal's colours. Empty without block characters."""
    stream = stream or sys.stdout
    if not stream.encoding.lower().startswith("utf"):
        return []
    rows = [*segno.make_qr(url).matrix_iter(border=2)]
    rows.append(rows[0])
    blocks = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
    before, after = ("\x1b[30;107m", "\x1b[0m") if stream.isatty() else ("", "")
    return [
        before + "".join(blocks[pair] for pair in zip(upper, lower, strict=True)) + after
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
