"""Exit statuses when the output has nowhere to go."""

import os
import sys
from pathlib import Path

import pytest

from tests.commands.process import finish, posix_only, start

BUFFERED = {"PYTHONUNBUFFERED": ""}
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@posix_only
@pytest.mark.parametrize("words", [["--help"], ["--version"], ["check", "--help"]])
def test_help_into_a_closed_pipe_ends_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*words, stdout=writer, env=BUFFERED)
    os.close(writer)
    assert finish(process) == (141, None, b"")


@needs_full_device
def test_the_version_on_a_full_disk_is_a_failure():
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(start("--version", stdout=full, env=BUFFERED))
    assert (status, err.count(b"\n")) == (1, 1)
    assert err.startswith(b"kitchen-table: The result cannot be written: ")


@needs_full_device
@pytest.mark.parametrize(("words", "status"), [(["open", "none.json"], 1), (["juggle"], 2)])
def test_a_complaint_that_cannot_be_written_keeps_its_status(words, status):
    with Path("/dev/full").open("wb") as full:
        assert finish(start(*words, stderr=full, env=BUFFERED)) == (status, b"", None)


def test_a_complaint_never_goes_among_the_results(command, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert command("open", "none.json") == (1, [], "")
