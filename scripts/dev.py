"""Set up .venv from the lock, then hand over to it.

usage: python3 scripts/dev.py run|test|lint|bench|build|wine|lock [ARGUMENT]...
"""

import importlib.util
import os
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
ENV = ROOT / ".venv"
BIN = ENV / ("Scripts" if os.name == "nt" else "bin")
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"

# The last command of a task is given any further arguments.
TASKS = {
    "run": ["golfdesk"],
    "test": ["pytest"],
    "lint": ["ruff check", "ruff format --check", "mypy", "lint-imports"],
    "bench": ["python -m scripts.bench"],
    "build": ["python -m scripts.build"],
    "wine": ["python -m scripts.wine"],
    "lock": [
        "uv pip compile pyproject.toml --group dev --universal --python-version 3.11"
        " --generate-hashes --no-header --no-annotate --quiet -o requirements.lock"
    ],
}


def make_environment() -> list[str]:
    """Create .venv and return a pip command that installs into it."""
    # Debian and Ubuntu ship Python without ensurepip, and often without pip.
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    venv.create(ENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
    python = str(BIN / "python")
    if has_ensurepip:
        return [python, "-m", "pip"]
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", python]
    return [python, urllib.request.urlretrieve(PIP_ZIPAPP, ENV / "pip.pyz")[0]]


def set_up() -> None:
    stamp = ENV / "installed-from"
    wanted = os.fsencode(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv, which takes a minute or two the first time.", file=sys.stderr)
    install = [*make_environment(), "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "--require-hashes", "-r", str(LOCK)], check=True)
    subprocess.run([*install, "--no-deps", "--no-build-isolation", "-e", str(ROOT)], check=True)
    stamp.write_bytes(wanted)


def main(task: str = "", *arguments: str) -> "int | str":
    if task not in TASKS:
        return __doc__
    try:
        set_up()
    except (OSError, subprocess.CalledProcessError) as error:
        return f"Could not set up {ENV}: {error}\nOn Debian or Ubuntu, try: sudo apt install python3-venv"
    commands = [command.split() for command in TASKS[task]]
    commands[-1] += arguments
    for program, *rest in commands:
        if status := subprocess.call([BIN / program, *rest], cwd=None if task == "run" else ROOT):
            return status
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("golfdesk needs Python 3.11 or later.")
    sys.exit(main(*sys.argv[1:]))
