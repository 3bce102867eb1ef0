"""The QR code that a phone scans."""

import segno

QUIET_ZONE = 4
"""The light modules that a scanner needs on every side."""


def modules(text: str) -> list[list[bool]]:
    """The rows, with the quiet zone. True is dark."""
    code = segno.make_qr(text, error="m")
    return [[bool(dark) for dark in row] for row in code.matrix_iter(border=QUIET_ZONE)]
