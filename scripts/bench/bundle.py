"""Compares how long the Linux bundle and the source take to start, by watching the screen."""

import compileall
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scripts.dev import ROOT
from scripts.xvfb import virtual_display

RUNS = 21
_WIDTH = 1920
_BUNDLE = ROOT / "dist/golfdesk/golfdesk"
_BUTTON_YELLOW = bytes.fromhex("4dc9ff")  # theme.ACCENT, as X stores it


def milliseconds_to_buttons(command: list[str], screen: mmap.mmap) -> float:
    def wait_until(shown: bool) -> None:
        deadline = time.perf_counter() + 60
        # These rows of the screen hold home's buttons, with the window in the top left corner.
        while (screen.find(_BUTTON_YELLOW, 4 * _WIDTH * 550, 4 * _WIDTH * 640) >= 0) != shown:
            if time.perf_counter() > deadline:
                raise RuntimeError("the window did not come or go")
            time.sleep(0.002)

    wait_until(shown=False)
    started = time.perf_counter()
    with subprocess.Popen(command) as process:
        try:
            wait_until(shown=True)
            return (time.perf_counter() - started) * 1000
        finally:
            process.kill()


def main() -> None:
    if not _BUNDLE.exists():
        print("bundle        not measured: run the build first, on Linux")
        return
    compileall.compile_dir(ROOT / "golfdesk", quiet=1)
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_display(f"{_WIDTH}x1080", "-fbdir", folder) as os.environ["DISPLAY"],
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        commands = ([sys.executable, "-m", "golfdesk"], [str(_BUNDLE)])
        runs = [[milliseconds_to_buttons(command, screen) for command in commands] for _ in range(RUNS)]
    source, frozen = map(statistics.median, zip(*runs, strict=True))
    print(f"bundle        starts in {frozen:.0f} ms, the source in {source:.0f} ms")
    print(f"  which is {frozen / source:.2f}x (target 1.3x)")


if __name__ == "__main__":
    main()
