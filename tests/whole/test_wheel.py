import os
import subprocess
import sys
import zipfile

from tests.support import ROOT

PROGRAM = """
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.store.paths import bundled
print(bundled(), list(bundled_courses()), bundled("resources", "sounds", "cup.wav").exists(), sep="\\n")
"""


def test_the_wheel_finds_its_own_files_from_any_folder(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        top_level = {name.split("/")[0].split("-")[0] for name in wheel.namelist()}
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output(
        [sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment, text=True
    )
    assert top_level == {"golfdesk"}
    assert printed.splitlines() == [
        str((tmp_path / "site/golfdesk/_data").resolve()),
        "['standard', 'half-pint', 'ricochet', 'smugglers-cove']",
        "True",
    ]
