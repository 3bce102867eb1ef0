"""What can be learnt of a running table from outside: its link, its QR code and its sockets."""

import json
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import pygame

from tests.real_window.needs import need
from tools.xvfb import screenshot

LOOPBACK = "--phones", "127.0.0.1:0"
# In pause, Use phones is the fourth button from the end.
TO_USE_PHONES = ["shift+Tab"] * 4
LISTEN = "0A"


def link(window):
    """From the one line that it has printed, with nothing on standard error."""
    (line,) = window.printed.splitlines(keepends=True)
    assert window.output == line == json.dumps({"join": json.loads(line)["join"]}) + "\n"
    return json.loads(line)["join"]


def scanned(film):
    """What a QR code on the screen holds, or nothing."""
    need("zbarimg")
    rows, path = screenshot(film), film / "screen.bmp"
    picture = pygame.image.frombytes(b"".join(rows), (len(rows[0]), len(rows)), "BGRA")
    pixels = pygame.image.tobytes(picture, "RGB")
    pygame.image.save(pygame.image.frombytes(pixels, picture.size, "RGB"), path)
    command = "zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def listening(pid):
    """The address and port of each listening TCP socket that it has, and of any UDP socket."""
    own = set()
    for file in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            own.add(str(file.readlink()))
    found = []
    for table in Path(f"/proc/{pid}/net").glob("[tu][cd]p*"):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if f"socket:[{row[9]}]" in own and (row[3] == LISTEN or "udp" in table.name):
                host, port = row[1].split(":")
                words = [int(host[at : at + 8], 16) for at in range(0, len(host), 8)]
                packed = b"".join(word.to_bytes(4, sys.byteorder) for word in words)
                found.append(f"{ip_address(packed)}:{int(port, 16)}")
    return found
