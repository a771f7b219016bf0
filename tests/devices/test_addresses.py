import pytest

from golfdesk.core.errors import BadSetup
from golfdesk.devices.addresses import read_host_and_port
from golfdesk.devices.link import Maker, check_address


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.20", ("192.168.1.20", 3180)),
        (" darts.local:80 ", ("darts.local", 80)),
        ("http://darts:3180/", ("darts", 3180)),
        ("HTTP://darts", ("darts", 3180)),
        ("[::1]:9", ("::1", 9)),
    ],
)
def test_addresses(typed, meant):
    assert read_host_and_port(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "Give the board's address"),
        ("https://darts", "not reached by https"),
        ("darts/api/config", 'Leave "/api/config" off'),
        ("darts:0", "not a port"),
        ("darts:65536", "not a port"),
        ("darts:²", "not a port"),
        ("darts:", "not a port"),
        (":3180", "not an address"),
        ("192.168.1", "not an address"),
        ("192.168.1.256", "not an address"),
        ("me@darts", "not an address"),
        ("my board", "not an address"),
        ("darts..local", "not an address"),
        ("[darts]", "not an address"),
        ("fe80::1", "square brackets"),
        ("[fe80::1%eth0]", "not an address"),
        ("darts\r\nx", "cannot be shown"),
        ("a" * 256, "too long"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(BadSetup, match=cause):
        check_address(Maker.AUTODARTS, typed)


def test_a_granboard_needs_no_name_but_refuses_a_bad_one():
    check_address(Maker.GRANBOARD, "")
    with pytest.raises(BadSetup, match="cannot be shown"):
        check_address(Maker.GRANBOARD, "GRAN\0")
