import os
import platform
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from scripts.bench import opponents, start_up
from scripts.xvfb import virtual_display

PARTS = ("window", "caddie", "opponents")


def window() -> int:
    with ExitStack() as stack:
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            os.environ["DISPLAY"] = stack.enter_context(virtual_display())
        # In the checkout, because the system's temporary folder may be in memory rather than on a disk.
        Path("build").mkdir(exist_ok=True)
        os.environ["GOLFDESK_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory(dir="build"))
        # The match comes first, so that the home screen has a database to read.
        status = subprocess.call([sys.executable, "-m", "scripts.bench.match"])
        start_up.report()
    return status


def main(*parts: str) -> int | str:
    if not set(parts) <= set(PARTS):
        return f"usage: bench [{'] ['.join(PARTS)}]"
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
    status = window() if "window" in (parts or PARTS) else 0
    if "caddie" in (parts or PARTS):
        one_thread = dict.fromkeys(("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
        status |= subprocess.call([sys.executable, "-m", "scripts.bench.caddie"], env=os.environ | one_thread)
    if "opponents" in (parts or PARTS):
        opponents.report()
    return status


if __name__ == "__main__":  # worker processes import this too
    sys.exit(main(*sys.argv[1:]))
