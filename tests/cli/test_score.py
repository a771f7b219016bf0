import json

import pytest

from golfdesk.cli.main import main


def test_the_rules_own_example(capsys):
    assert main(["score", "A K 3 / 4 K 4"]) == 0
    assert capsys.readouterr().out == "Columns: 5, 0, 7\nTotal: 12\n"


def test_rules_and_json_and_no_quotes(capsys):
    main(["score", *"222222", "--rule", "twos_pair=-4", "--rule", "block=true", "--json"])
    assert json.loads(capsys.readouterr().out) == {"columns": [0, 0, -4], "bonus": -20, "total": -24}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["A K 3 / 4 K"], "4, 6, 8 or 9 cards"),
        (["A K / 3 X"], '"X" is not a card'),
        (["JK K / 3 4"], "unless the rule jokers"),
        (["A K / 3 4", "--rule", "block=true"], "does not apply to 4-card golf"),
    ],
)
def test_refusals(arguments, cause, capsys):
    assert main(["score", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)
