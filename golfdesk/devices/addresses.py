"""Reading what the user typed to name a board."""

import ipaddress
import re

from golfdesk.core.errors import BadSetup

AUTODARTS_PORT = 3180
_LONGEST = 255
_EXAMPLE = f"like 192.168.1.20 or darts.local:{AUTODARTS_PORT}"
_HOST_AND_PORT = re.compile(r"(?:\[(?P<ipv6>[^]%]*)\]|(?P<host>[^:[]*))(?::(?P<port>.*))?")
_HOST_NAME = re.compile(r"(?:\w[\w-]{0,62}\.)*\w[\w-]{0,62}\.?", re.ASCII)


def read_name(typed: str) -> str:
    """A Bluetooth name or address. An empty one means the only board in range."""
    name = typed.strip()
    if len(name) > _LONGEST:
        raise BadSetup(f"That is too long for a board: the most is {_LONGEST} characters.")
    if not name.isprintable():
        raise BadSetup("That has a character in it that cannot be shown. Type it again.")
    return name


def read_host_and_port(typed: str) -> tuple[str, int]:
    address = read_name(typed)
    if not address:
        raise BadSetup(f"Give the board's address, {_EXAMPLE}.")
    scheme, _, rest = address.rpartition("://")
    if scheme.lower() not in ("", "http", "ws"):
        raise BadSetup(f"A board is not reached by {scheme}://. Give its own address, {_EXAMPLE}.")
    rest = rest.removesuffix("/")
    if "/" in rest:
        raise BadSetup(f'Leave "{rest[rest.index("/") :]}" off the address.')
    if rest.count(":") > 1 and "[" not in rest:
        raise BadSetup("That has too many colons. An IPv6 address goes in square brackets.")
    parts = _HOST_AND_PORT.fullmatch(rest)
    if parts is None or not _is_host(parts["host"], parts["ipv6"]):
        raise BadSetup(f'"{address}" is not an address. Write it {_EXAMPLE}.')
    return parts["host"] or parts["ipv6"], _read_port(parts["port"])


def _is_host(host: str | None, ipv6: str | None) -> bool:
    # A mistyped number must not pass as a name: the system would read 192.168.1 as 192.168.0.1.
    if host is not None and not re.fullmatch(r"[\d.]+", host):
        return bool(_HOST_NAME.fullmatch(host))
    try:
        ipaddress.IPv6Address(ipv6) if host is None else ipaddress.IPv4Address(host)
    except ValueError:
        return False
    return True


def _read_port(typed: str | None) -> int:
    if typed is None:
        return AUTODARTS_PORT
    if not (typed.isascii() and typed.isdigit() and 0 < int(typed) < 2**16):
        raise BadSetup(f'"{typed}" is not a port: it must be a number from 1 to 65535.')
    return int(typed)
