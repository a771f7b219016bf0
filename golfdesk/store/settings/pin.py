"""PINs, which are kept as salted hashes, and lock for a while after wrong tries."""

import hashlib
import hmac
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from golfdesk.core.errors import Refusal
from golfdesk.store.files import BadFile, make_folder, read_bytes, write_bytes

FILE_NAME = "staff-pin.json"
SHORTEST, LONGEST = 4, 12
_FREE_TRIES = 3
_FIRST_WAIT, _LONGEST_WAIT = 15, 900  # seconds


class _Stored(msgspec.Struct, frozen=True):
    salt: bytes
    hash: bytes
    n: int = 2**15
    r: int = 8
    p: int = 1
    wrong_tries: int = 0
    last_try: float = 0.0

    def hash_of(self, pin: str) -> bytes:
        return hashlib.scrypt(pin.encode(), salt=self.salt, n=self.n, r=self.r, p=self.p, maxmem=2**28)


def check_pin(pin: str) -> None:
    if not re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", pin):
        raise Refusal(f"a PIN is {SHORTEST} to {LONGEST} digits, and nothing else")


class AnyPin:
    """A subclass says where it is kept."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._unwritten: _Stored | None = None  # so that a full disk does not give endless tries

    def set(self, pin: str) -> None:
        check_pin(pin)
        salted = _Stored(os.urandom(16), b"")
        self._write(msgspec.structs.replace(salted, hash=salted.hash_of(pin)))

    def wait(self) -> float:
        """The seconds until another try is allowed."""
        stored, now = self._read(), self._clock()
        if stored.wrong_tries < _FREE_TRIES:
            return 0.0
        if now < stored.last_try:  # the clock has been put back, which must not lock staff out for years
            stored = self._note(stored, stored.wrong_tries)
        delay: int = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(stored.wrong_tries - _FREE_TRIES, 10))
        return max(0.0, stored.last_try + delay - now)

    def admits(self, pin: str) -> bool:
        if self.wait():
            return False
        # Counted as wrong first, so that pulling the plug cannot take a try back.
        stored = self._read()
        stored = self._note(stored, stored.wrong_tries + 1)
        try:
            right = hmac.compare_digest(stored.hash_of(pin), stored.hash)
        except (ValueError, TypeError, OverflowError):
            raise self._unreadable() from None
        if right:
            self._note(stored, 0)
        return right

    def _read(self) -> _Stored:
        try:
            stored = msgspec.json.decode(self._load(), type=_Stored)
        except (BadFile, msgspec.DecodeError):
            raise self._unreadable() from None
        return self._unwritten if self._unwritten and self._unwritten.salt == stored.salt else stored

    def _note(self, stored: _Stored, wrong_tries: int) -> _Stored:
        noted = self._unwritten = msgspec.structs.replace(
            stored, wrong_tries=wrong_tries, last_try=self._clock()
        )
        with suppress(BadFile):
            self._write(noted)
        return noted

    def _write(self, stored: _Stored) -> None:
        self._keep(msgspec.json.encode(stored))
        self._unwritten = None

    def _load(self) -> bytes:
        raise NotImplementedError

    def _keep(self, text: bytes) -> None:
        raise NotImplementedError

    def _unreadable(self) -> Refusal:
        raise NotImplementedError


class Pin(AnyPin):
    """Staff's. It has a file of its own, so that losing or restoring the database cannot open the kiosk."""

    def __init__(self, data_folder: Path, clock: Callable[[], float] = time.time) -> None:
        super().__init__(clock)
        self._path = data_folder / FILE_NAME

    @property
    def is_set(self) -> bool:
        """True of a damaged file too, which must not invite a customer to choose a new PIN."""
        return os.path.lexists(self._path)

    def _load(self) -> bytes:
        return read_bytes(self._path, 1)

    def _keep(self, text: bytes) -> None:
        make_folder(self._path.parent)
        write_bytes(self._path, text)
        with suppress(OSError):
            self._path.chmod(0o600)

    def _unreadable(self) -> Refusal:
        return Refusal("the PIN's file cannot be read: set a new PIN with the command golfdesk set-pin")
