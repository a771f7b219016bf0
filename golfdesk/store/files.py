"""Reading text files however they were saved, and writing them without risk."""

import codecs
import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from golfdesk.core.errors import Refusal

MEGABYTE = 1024 * 1024

_BYTE_ORDER_MARKS = {  # UTF-32's begins with UTF-16's, so it goes first
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}


class BadFile(Refusal):
    """A file that cannot be used, with each fault's place and cause."""

    def __init__(self, source: Path | str, faults: Sequence[str]) -> None:
        super().__init__("\n".join(f"{source}: {fault}" for fault in faults))
        self.faults = tuple(faults)


def read_text(path: Path, limit_megabytes: int) -> str:
    limit = limit_megabytes * MEGABYTE
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadFile(path, ["this is a folder, not a file"])
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadFile(path, ["there is no such file"]) from None
    except OSError as error:
        raise BadFile(path, [f"cannot be read: {error.strerror}"]) from None
    if len(data) > limit:
        raise BadFile(path, [f"the file is larger than the limit of {limit_megabytes} MB"])
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadFile(path, ["this is not a text file"])
    if not text.strip():
        raise BadFile(path, ["the file is empty"])
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for encoding, marks in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return data.decode(encoding).lstrip("\ufeff")
    if b"\0" in data[:2]:  # UTF-16 with no mark: both formats open with a plain ASCII character
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def syntax_hint(line: str) -> str:
    """What an editor may have done to a line that does not parse."""
    if any(quote in line for quote in "“”‘’"):
        return ' (it has curly quotes; use straight ones, like "this")'
    if "\u00a0" in line:
        return " (it has a no-break space; use a plain one)"
    return ""


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all."""
    draft = path.with_name(f".golfdesk-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadFile(path, [f"cannot be written: {error.strerror}"]) from None
    with suppress(OSError):  # the new name must outlast a power cut too; Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadFile(folder, [f"cannot be made: {error.strerror}"]) from None
