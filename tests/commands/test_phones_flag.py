"""What may follow `--phones`. Nothing listens here: see `tests/real_window/phones`."""

import pytest

from game.commands.arguments import parse


@pytest.mark.parametrize("before", [[], ["open", "match.json"]])
@pytest.mark.parametrize(
    ("words", "phones"),
    [
        ([], (None, None)),
        (["192.168.1.5"], (["192.168.1.5"], None)),
        (["127.0.0.1:0"], (["127.0.0.1"], 0)),
        ([" 127.0.0.1:65535 "], (["127.0.0.1"], 65535)),
        ([":9000"], (None, 9000)),
    ],
)
def test_the_address_and_the_port_may_each_be_left_out(before, words, phones):
    assert parse([*before, "--phones", *words]).phones == phones


def test_the_flag_may_stand_before_open():
    assert parse(["--phones", "127.0.0.1:0", "open", "match.json"]).phones == (["127.0.0.1"], 0)
    assert parse(["open", "match.json"]).phones is None


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["localhost"], "'localhost' is not an IPv4 address"),
        (["192.168.1"], "'192.168.1' is not an IPv4 address"),
        (["8321"], "'8321' is not an IPv4 address"),
        (["[::1]:80"], "is not an IPv4 address"),
        (["::1"], "is not an IPv4 address"),
        (["http://127.0.0.1"], "is not an IPv4 address"),
        (["0.0.0.0"], "name one address of this computer"),
        (["224.0.0.1"], "name one address of this computer"),
        (["255.255.255.255"], "name one address of this computer"),
        (["127.0.0.1:65536"], "not from 0 to 65535"),
        (["127.0.0.1:-1"], "not from 0 to 65535"),
        (["127.0.0.1:web"], "'web' is not a whole number"),
        (["127.0.0.1:0", "check", "match.json"], "does not go with check"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(capsys, words, why):
    with pytest.raises(SystemExit, match="2"):
        parse(["--phones", *words])
    out, err = capsys.readouterr()
    assert out == ""
    assert why in err
