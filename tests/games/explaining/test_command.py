import json

import pytest


def test_the_steps_are_printed_with_their_rules(kortlek):
    assert kortlek("explain", "-(x+2)+5")[1].splitlines() == [
        "  -(x+2)+5",
        "= -x-2+5   Remove the bracket and change each sign",
        "= 3-x      Collect like terms",
    ]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["3(x+2)", "6+3x"], "6+3x is right."),
        (["3(x+2)", "x+2x+6"], "is right, but it can be simplified further."),
        (["3(x+2)", "3x+2"], "Multiply every term."),
        (["3(x+2)", "17x"], "17x is not right.\nWith x = "),
        (["3(x+2)", "3x+7"], "All the terms but one are right. (one-term)"),
        (["-4-3", "-1"], "-4-3 -> -(4-3)"),
        (["-4-3", "-1"], "Other mistakes that give this answer: plus-for-minus."),
        (["2x"], "already as simple as it gets"),
        (["sqrt(x^2)"], "known to be positive"),
        (["--help"], "kortlek explain --batch FILE"),
    ],
)
def test_the_reader_is_told_where_things_stand(kortlek, words, said):
    status, output, _ = kortlek("explain", *words)
    assert status == 0
    assert said in output


@pytest.mark.parametrize(
    "words",
    [[], ["1/0"], ["x", "2 3"], ["x", "1/0"], ["x", "x", "x"], ["--batch"], ["--batch", "missing"]],
)
def test_bad_input_gets_one_line_and_no_output(kortlek, words):
    status, output, errors = kortlek("explain", *words)
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_a_batch_gets_one_line_of_json_for_each_line(kortlek, tmp_path):
    batch = tmp_path / "batch.tsv"
    batch.write_text("3(x+2)\t3x+2\r\n−x\tx\n\n1/0\nx+x\t2 3\nx\tx\tx\n2²\t\n", encoding="utf-8")
    status, output, _ = kortlek("explain", "--batch", batch)
    wrong, simple, *unreadable, unanswered = map(json.loads, output.splitlines())
    assert status == 0
    assert wrong == {
        "simplest": "3x+6",
        "steps": [{"text": "3x+6", "rule": "distribute"}],
        "mistake": "distribute-first-only",
        "observation": None,
    }
    assert simple == {"simplest": "-x", "steps": [], "mistake": None, "observation": "sign"}
    assert all(line.pop("error") for line in unreadable)
    assert unreadable == [{"simplest": None, "steps": [], "mistake": None, "observation": None}] * 4
    assert (unanswered["simplest"], unanswered["mistake"]) == ("4", None)
