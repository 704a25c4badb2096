import pytest

LINES = 'x²\tx·x\r\n\r\n½\t1\r\nx\r\n1/0\t1\r\nx\tx\tx\r\n"0,5"\t1/2\t\r\n3x–x\t2x'
VERDICTS = ["equal", "refused", "different", "refused", "refused", "refused", "equal", "equal"]


@pytest.mark.parametrize(
    ("left", "right", "verdict"),
    [("-x", "-1*x", "equal"), ("-h", "h", "different"), ("--x", "x", "equal")],
)
def test_an_expression_may_start_with_a_minus(kortlek, left, right, verdict):
    assert kortlek("compare", left, right) == (0, f"{verdict}\n", "")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["x", "x2"], "Right side. At character 2"),
        (["x"], "two expressions"),
        (["--batch"], "two expressions"),
        (["--batch", "no-such-file"], "Can't read no-such-file"),
    ],
)
def test_bad_input_gets_one_line(kortlek, arguments, said):
    status, output, errors = kortlek("compare", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert said in errors


def test_help(kortlek):
    assert "--batch FILE" in kortlek("compare", "--help")[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_batch_gets_one_line_for_each_line(kortlek, tmp_path, encoding):
    file = tmp_path / "pairs.tsv"
    file.write_bytes(LINES.encode(encoding))
    status, output, _ = kortlek("compare", "--batch", file)
    assert status == 0
    assert [line.partition("\t")[0] for line in output.splitlines()] == VERDICTS
    assert output.count("refused\t") == 4


def test_a_batch_of_signs_alone_is_not_taken_for_mac_roman(kortlek, tmp_path):
    file = tmp_path / "pairs.tsv"
    file.write_bytes("½\t0,5\n¾\t0,75".encode("cp1252"))
    assert kortlek("compare", "--batch", file) == (0, "equal\nequal\n", "")
