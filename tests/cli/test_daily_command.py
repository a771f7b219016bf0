from datetime import date

import pytest

from golfdesk.cli import daily
from golfdesk.cli.main import main
from tests.support import SAMPLES


class NewYear(date):
    @classmethod
    def today(cls):
        return cls(1, 1, 1)


@pytest.mark.parametrize(("arguments", "day"), [(["9999-12-31"], "9999-12-31"), ([], "0001-01-01")])
def test_it_prints_the_course_of_a_day_or_of_today(arguments, day, capsys, monkeypatch):
    monkeypatch.setattr(daily, "date", NewYear)
    assert main(["course", "daily", *arguments]) == 0
    assert capsys.readouterr().out == (SAMPLES / "daily" / f"{day}.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("tomorrow", "YYYY-MM-DD"),
        ("20261229", "YYYY-MM-DD"),
        ("", "YYYY-MM-DD"),
        ("2026-13-01", "month"),
        ("2026-02-29", "day"),
        ("0000-01-01", "year"),
    ],
)
def test_a_bad_date_is_refused_with_its_cause(typed, cause, capsys):
    assert main(["course", "daily", typed]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert err.startswith(f'"{typed}" is not a date: ')
    assert cause in err
