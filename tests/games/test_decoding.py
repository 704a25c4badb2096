import subprocess
import sys

import pytest

from games.decoding import decode
from games.messages import Refusal

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["Märta Åberg", "Navn\rSølvi Bråten\rØystein Sæther\r", "x+x\t2x\n", ""]
)
def test_a_short_file_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_long_file_may_have_its_first_special_character_at_the_end(encoding):
    text = "2x\tx+x\n" * 30_000 + "x²\tx·x\n"
    assert decode(text.encode(encoding))[-7:] == text[-7:]


def test_a_closing_ctrl_z_is_dropped():
    assert decode(b"Eva Ek\r\n\x1a") == "Eva Ek\r\n"


@pytest.mark.parametrize(
    "content", [b"%PDF-1.7", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256))]
)
def test_a_binary_file_is_refused(content):
    with pytest.raises(Refusal, match="not a text file"):
        decode(content)


def test_the_built_in_decks_are_read_without_loading_chardet():
    script = (
        "import sys, games.cards.builtin as b; b.builtin_decks(); print('chardet' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Miloš Ilic\nOla Nord", "cp1252"),
        ("Øyvind Moe\nŠejla Begic", "cp1252"),
        ("Saša Žan\nLinnéa Ström", "cp1252"),
        ("Liam O’Hara\nOla Nord", "mac-roman"),
        ("Björn Ek\nOla Sæther", "mac-roman"),
    ],
)
def test_a_short_list_keeps_its_letters(names, encoding):
    assert decode(names.encode(encoding)) == names
