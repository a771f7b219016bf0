"""Builds the wheel and this system's downloads into dist/, and proves each."""

import subprocess
import sys

from golfdesk import __version__
from scripts.build import packing, proving
from scripts.dev import ROOT

DIST = ROOT / "dist"
# What PyInstaller makes, the program in it that takes commands, and how it is packed.
_SYSTEMS = {
    "linux": ("golfdesk", "golfdesk", packing.pack_for_linux),
    "win32": ("golfdesk", "golfdesk-cli.exe", packing.pack_for_windows),
    "darwin": ("golfdesk.app", "Contents/MacOS/golfdesk", packing.pack_for_macos),
}


def run(*module: str) -> None:
    subprocess.run([sys.executable, "-m", *module], cwd=ROOT, check=True)


def main() -> int | str:
    name, program, pack = _SYSTEMS[sys.platform]
    run("hatchling", "build", "-t", "wheel")
    proving.prove_wheel(wheel := DIST / f"golfdesk-{__version__}-py3-none-any.whl")

    run("PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", "build.spec")
    proving.prove_bundle(DIST / name, program)
    downloads = pack(DIST)
    size, limit = proving.megabytes(DIST / name), proving.MEGABYTES_AT_MOST.get(sys.platform)
    print(f"dist/{name}: {size:.0f} MB")
    for download in (wheel, *downloads):
        print(f"dist/{download.name}: {download.stat().st_size / 1e6:.1f} MB")
    return f"That is over the limit of {limit} MB." if limit and size > limit else 0


if __name__ == "__main__":
    sys.exit(main())
