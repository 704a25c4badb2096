from fractions import Fraction

import pytest

from games.algebra import Unreadable, parse, to_text
from games.algebra.tree import Brackets, Letter, Number, Product, Quotient, Signed, Sum
from tests.games.algebra.oracle import value

POINT = {"x": Fraction(5), "y": Fraction(7), "X": Fraction(11), "e": Fraction(3), "i": Fraction(2)}


def refusal(text):
    with pytest.raises(Unreadable) as refused:
        parse(text)
    return refused.value


@pytest.mark.parametrize(
    ("spellings", "number"),
    [
        ("0,5|0.5|.5|,50|½|50%|50 %|500‰|２⁻¹", "1/2"),
        ("1,000|1.000", "1"),
        ("2 500|2\u00a0500|2\u2009500|2\u202f500|2 500,0", "2500"),
        ("1 234 567,89|1234567,890 000", "1234567.89"),
        ("1 1/2|1½|1 ½|1 1⁄2|2·¾", "3/2"),
        ("-1 1/2|−1½|–1,5", "-3/2"),
        ("2 500/5|1 000/2", "500"),
        ("3*4|3·4|3⋅4|3×4|3∙4|3(4)|(3)(4)|3[4]|3{4}|3（4）|3［4］", "12"),
        ("24/4/2|24:4:2|24÷4÷2|24/4:2|6:4/2|6:4·2|6/4*2|4 1/2:1 1/2", "3"),
        ("-x^2|-x**2|−x²|-xˆ2|-x^{2}", "-25"),
        ("x--y|x+y|+x++y|x-(-y)", "12"),
        ("x^-1|x⁻¹|x^(-1)|1/x", "1/5"),
        ("2^3^2|2^3²|2⁹", "512"),
        ("2x^2y|x^2*2y|14 x x", "350"),
        ("x(x+1)|(x+1)x|(x+1)(x-1)+6|x^-1*150", "30"),
        ("eiX", "66"),
        ("sqrt(9)|√9|√(9)|Sqrt 9|√√81|√4(1,5)|√36/2", "3"),
        ("1/2 : 1/4|1/2÷1/4|1:1/2|-1/2:-1/4|3/4:1/2:3/4|1/2:1/8*1/2|10%/5%|1/(50%)|1:50%", "2"),
        ("\u200e5―3\u200f|5﹣3|5➖3|5\uf02d3|sq\u00adrt(4)|1✖\ufe0f2|1\u20622|\u0443-\u0445", "2"),
        ("1\u20641/2|1\\frac{1}{2}|$\\dfrac{3}{2}$|1{,}5|\\(3\\div2\\)|150\\,\\%", "3/2"),
        ("〖(x+1)〗^2|〖6〗^2|6^〖x-3〗|\\left(x+1\\right)^{2}|4\\cdot\\sqrt{81}", "36"),
        ("2e-5|2e - 5|1e - 2|1 0\u200b00/1 000", "1"),
        ("2√9|√4√9|½·12|2*-3*-1|-12/-2", "6"),
    ],
)
def test_every_spelling_has_the_same_value(spellings, number):
    for text in spellings.split("|"):
        assert value(parse(text), POINT) == Fraction(number), text


def test_the_tree_keeps_what_a_card_shows():
    x = Letter("x")
    assert parse("2[x-0,50]") == Product(
        (
            Number(2),
            Brackets(Sum((Signed("+", x), Signed("-", Number(Fraction(1, 2), 2)))), "[]"),
        )
    )
    assert len({parse(text) for text in ("2x", "2·x", "2(x)", "x/2", "x:2")}) == 5


def test_brackets_that_a_fraction_bar_replaces_are_not_in_the_tree():
    assert parse("(2x)/(3)") == Quotient(Product((Number(2), Letter("x"))), Number(3))
    assert parse("(1/2)*(3/4)") == parse("1/2*3/4") == parse("½·¾")


@pytest.mark.parametrize(
    ("text", "position", "ways"),
    [
        ("1/2x", 3, "(1/2)x or 1/(2x)"),
        ("6/2(1+2)", 3, "(6/2)(1+2) or 6/(2(1+2))"),
        ("8x:2x", 4, "(8x:2)x or 8x:(2x)"),
        ("x2", 1, "x*2 or x^2"),
        ("(x+1)2", 5, "(x+1)*2 or (x+1)^2"),
        ("2 3", 2, "2*3 or 23"),
        ("2 5000", 2, "2*5000 or 25000"),
        ("1 3/2", 0, "1*3/2 or 1+3/2"),
        ("2 100/300", 2, "2100/300 or 2+100/300"),
        ("√2x", 2, "√(2x) or √(2)x"),
        ("√x^2", 2, "where the root ends"),
        ("1 1/2x", 0, "(1 1/2)x"),
        ("1/2 1/3", 2, "mixed number"),
        ("x²^3", 2, "(x^2)^3"),
        ("1/2%", 3, "(1/2)% or 1/(2%)"),
        ("√25%", 3, "where the root ends"),
        ("3E-5", 0, "3*10^(-5) or 3E - 5"),
        ("2,5e+03", 0, "2,5*10^3 or"),
        ("1+1e-5", 2, "1*10^(-5) or"),
        ("〖2x〗^2", 4, "(2x)^2"),
        ("2026-01-03", 0, "a date"),
        ("\u200e\\frac{1}{2}+1/2x", 16, "(1/2)x"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_ways_to_write_it(text, position, ways):
    refused = refusal(text)
    assert (refused.code, refused.position) == ("ambiguous", position)
    assert ways in str(refused)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (" ", "Write an expression"),
        ("2x-", "At character 3: Write a number or a letter after -."),
        ("2**", "after ^"),
        ("2*/3", "At character 3: Write a number or a letter before /."),
        ("2(x+1", "At character 2: Close this ( with )."),
        ("[x)", "Close this [ with ]."),
        ("x)", "closes no bracket"),
        ("5%%", "Write % straight after"),
        ("1.000,5", "one decimal sign"),
        ("x.y", "For times, write *"),
        ("x=2", "without ="),
        ("3!", "! can't be used"),
        ("2sin(x)", "At character 2: sin can't be used"),
        ("ln(x)", "ln can't be used"),
        ("∛8", "8^(1/3)"),
        ("sqrt[3]{8}", "8^(1/3)"),
        ("³√8", "8^(1/3)"),
        ("ROT(4)", "sqrt(4)"),
        ("2â", "space bar after ^"),
        ("f(x)", "looks like a function"),
        ("\\alpha", "\\alpha can't be used"),
        ("\\frac12", "Write a fraction as 1/2"),
        ("x\x00", "U+0000"),
        ("٣", "can't be used"),
    ],
)
def test_a_slip_is_pointed_out(text, said):
    refused = refusal(text)
    assert refused.code == "syntax"
    assert said in str(refused)


def test_words_are_refused():
    words = (
        "två|tre|ett|en|x och y|20% av x|halv|kvart|vet ej|Svar|Förenkla|x i kvadrat|5 st|12kr|5 cm"
        "|to|syv|x og y|delt|x ganger y|one|ten|half|x plus y|x and y|x squared|forty|first|many"
        "|2pir|lnx|cosx|abs x|max|gcd|frac{1}{2}|acdot b|01-feb|3-Apr|om|250 g|1,5 l"
    )
    for text in words.split("|"):
        assert "can't be used here" in str(refusal(text)), text


def test_products_of_letters_are_read_as_written():
    products = "xy|3abc|bca|abcd|yxz|ax+by|av+bv|pqr|uvw|ijk|mgh|lwh|2aab|xxx|3st|2mn|2en|5E-2E-5"
    for text in products.split("|"):
        assert to_text(parse(text)) == text
    assert parse("2pi") == parse("2\\pi") == parse("2π") != parse("2p i")


def test_whatever_is_spaced_out_is_written_so_that_it_reads_back():
    spaced = "2p i|r o t(4)|3E - 5|1e + 5|2 â|f (x)|5c m|1/(2%)|2026 - 11 - 12|s q r t|t v å"
    for text in [*spaced.split("|"), "2pi r", "a v pi"]:
        assert to_text(parse(text)) == text


@pytest.mark.parametrize(
    "text", ["1+" * 500 + "1", "(" * 31 + "1" + ")" * 31, "-" * 999 + "1", "1/" * 400 + "1"]
)
def test_what_is_too_long_or_deep_is_refused(text):
    assert refusal(text).code == "limit"


def test_the_longest_and_deepest_are_read():
    for text in ("1+" * 499 + "10", "2(1+" * 30 + "x" + ")" * 30):
        assert to_text(parse(text)) == text
