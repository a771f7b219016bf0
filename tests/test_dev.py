"""What dev.py advises when it cannot set up."""

import subprocess
import sys
from urllib.error import URLError

import pytest

from scripts import dev

ADVICE = {"room", "python3-venv", "network", "golfdesk itself", "too new"}


def advice():
    message = dev.main("test")
    assert not (dev.ENV / "installed-from").exists()
    return {words for words in ADVICE if words in message.replace(str(dev.ROOT), "")}


@pytest.fixture(autouse=True)
def bare_python(monkeypatch, tmp_path_factory):
    """With no pip and no network, away from the real .venv."""

    def unreachable(*_):
        raise URLError("no route")

    monkeypatch.setattr(dev, "ENV", tmp_path_factory.mktemp("clone") / ".venv")
    monkeypatch.setattr(dev.importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(dev.urllib.request, "urlretrieve", unreachable)


def test_a_folder_that_cannot_be_made():
    dev.ENV.parent.rmdir()
    dev.ENV.parent.touch()
    assert advice() == {"room"}


def test_a_python_with_no_pip():
    assert advice() == {"python3-venv"}


@pytest.mark.parametrize(("failing", "expected"), [("-r", "network"), ("-e", "golfdesk itself")])
def test_a_pip_that_fails(monkeypatch, failing, expected):
    def pip(command, check):
        if failing in command:
            raise subprocess.CalledProcessError(1, command)

    monkeypatch.setattr(dev, "make_environment", lambda: ["pip"])
    monkeypatch.setattr(dev.subprocess, "run", pip)
    assert advice() == {expected}


def test_a_python_too_new_for_the_lock_leaves_the_environment_alone(monkeypatch):
    dev.ENV.mkdir()
    (kept := dev.ENV / "pyvenv.cfg").touch()
    monkeypatch.setattr(dev, "NEWEST_PYTHON", (3, sys.version_info.minor - 1))
    assert (advice(), kept.exists()) == ({"too new"}, True)
    monkeypatch.setattr(dev, "NEWEST_PYTHON", sys.version_info[:2])
    assert advice() == {"python3-venv"}
