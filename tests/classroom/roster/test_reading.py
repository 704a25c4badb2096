import codecs
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.roster.lists import limits
from classroom.roster.lists.reading import Question, read
from games.messages import Refusal

NAMES = ["Åke Lindqvist", "Sølvi Bråten", "Maja von Essen", "Omar D'Souza", "Nora Ekberg"]
PARTS = [name.split(" ", 1) for name in NAMES]


def lines(pattern, above="", below=""):
    """The five names as a list. In the pattern, g is the given name, f the family name."""
    rows = [pattern.format(n=n, g=g, f=f) for n, (g, f) in enumerate(PARTS, 1)]
    return "\n".join([above, *rows, below])


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read(content)
    return caught.value


@pytest.mark.parametrize(
    "pasted",
    [
        lines("{g} {f}"),
        lines("  {g}\u00a0 {f}\u200b \r\n"),
        lines("{g} {f},"),
        lines("{n}. {g} {f}"),
        lines("{n}){g} {f}"),
        lines("{n} {g} {f}", above="Våra spelare"),
        lines("{n}.\t{g} {f}"),
        lines("• {g} {f}"),
        lines("{f}, {g}"),
        lines('"{f}, {g}"', above="Elev"),
        lines("{n}. {f}, {g}", above="Klassliste 10A\n"),
        lines("{f}, {g}", above="Etternavn, fornavn"),
        lines("{f} {g}", above="Efternamn Förnamn"),
        lines("{g} {f}", above="Höstterminen 2026\nMentor: Eva Ek", below="Totalt 5"),
        lines("{g} {f}", above="Björkskolan\nNamn", below="5 elever"),
        lines("{g} {f} (9B) 110203-000{n} <p{n}@example.org>"),
        lines("{g} {f}, 9B"),
        lines("{g} {f}, 9B, p{n}@example.org"),
        lines("{g}\t{f}"),
        lines("{f}\t{g}\t9B"),
        lines("{n}\t{g} {f}\tFlicka\t2011-02-0{n}"),
        lines("{n};{g} {f};Elev"),
        lines("{g},{f}", above="first_name,last_name"),
        lines('{n},"{f}, {g}",9B', above="ID,Student Name,Class"),
        lines("{n};{f}, {g}", above="Elever;\n;\nNr;Elevens namn"),
        lines("{g};{f};Eva {f}", above="sep=;\nFørenamn;Etternamn;Føresett"),
        lines("{g};{f}", above="Namn;Efternamn"),
        lines("{g} {f};{f}", above="Full name;Surname"),
        lines(
            "{g};;{f}", above="Fornavn;Mellomnavn;Etternavn", below="Fornavn;Mellomnavn;Etternavn"
        ),
        lines("{g};{f}", above="Klass;9B\nTilltalsnamn;Efternamn", below="Antal;5"),
        lines("| {g} | {f} |", above="| Given name | Family name |\n|---|---|"),
        lines("Björkskolan;Klass 9B;{g} {f}", above="Skola;Klass;Namn"),
        lines("#REF!;{g};{f}", above="Nr;Förnamn;Efternamn (folkbokfört)"),
        lines("{f}, {g};9B", above="Name (last, first);Class"),
        lines("{g}, {f}"),
        lines("{g} {f}     9B    Flicka"),
        ", ".join(NAMES),
        "; ".join(f"{name} <p@example.org>" for name in NAMES),
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(pasted):
    assert read(pasted).names == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Matte Nilsson", "Mentor Berisha", "Side Kaya", "Aino Eskola", "Klas Page"],
        ["Elev 1", "Elev 2", "Elev 3"],
        ["Nora Berg", "Nora Berg"],
        ["يوسف علي", "Máret Ánne Sárá", "李明"],
        ['Karl "Kalle" Ek', "<b>Eva</b>"],
        ["Åke"],
    ],
)
def test_unusual_names_are_left_as_they_are(names):
    assert read("\n".join(names)).names == names


def test_both_orders_may_be_mixed():
    assert read("Åke Lindqvist\nBråten, Sølvi\nMaja von Essen").names == NAMES[:3]


def test_letters_are_composed_as_when_typed():
    assert read("A\u030ake Lindqvist").names == NAMES[:1]


def test_what_was_taken_for_a_title_is_reported():
    assert read(lines("{g} {f}", above="Klass Ugglan")).left_out == ("Klass Ugglan",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "mac-roman"])
def test_a_file_reads_in_each_encoding_that_excel_saves(encoding):
    assert read(lines("{g};{f}", above="Förnamn;Efternamn").encode(encoding)).names == NAMES


def test_a_spreadsheet_is_read_from_its_one_visible_sheet_with_names():
    rows = [["Klasse 10A"], [], [None, "Nr", "Etternavn", "Fornavn"]]
    rows += [[None, n, f, g] for n, (g, f) in enumerate(PARTS)]
    assert read(xlsx(marks=[[1, 2]], hidden=[["Eva Ek"]], pupils=rows)).names == NAMES


@pytest.mark.parametrize(
    ("content", "first_names"),
    [
        ("Li\tWei\nAli\tOmar", ["Li Wei", "Wei Li", "Li", "Wei"]),
        ("Namn;Namn\nEva Ek;Per Ek", ["Eva Ek", "Per Ek", "Eva Ek"]),
        ("Datum;Vem;Poäng\n2026-01-02;Eva Ek;3", ["Eva Ek"]),
        ("Förnamn;Suku\nEva;Ek", ["Eva Ek", "Ek Eva", "Eva", "Ek"]),
        ("Vecka;Moment\n1;Algebra\n2;Geometri", ["Algebra"]),
        (xlsx(a=[["Eva Ek"]], b=[["Per Ek"]]), ["Eva Ek", "Per Ek"]),
    ],
    ids=["order", "columns", "heading", "half", "numbers", "sheets"],
)
def test_an_unclear_list_gets_a_question(content, first_names):
    question = refusal(content)
    assert isinstance(question, Question)
    assert [choice.names[0] for choice in question.choices] == first_names


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("code", "content"),
    [
        ("no-names", b" \n"),
        ("no-names", "Förnamn;Efternamn\n".encode()),
        ("no-names", b"Dato;Fag\n2026-01-02;Norsk"),
        ("no-names", b"eva@example.org\nper@example.org"),
        ("file-kind", b"%PDF-1.7\nEva Ek"),
        ("file-kind", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00"),
        ("file-kind", codecs.BOM_UTF16_LE + b"E"),
        ("file-kind", zipped("not a workbook")),
        ("file-size", b"a" * (limits.LARGEST_FILE + 1)),
        ("unpacked", zipped(b"a" * (limits.LARGEST_UNPACKED + 1))),
        ("rows", b"1\n" * (limits.MOST_ROWS + 1)),
        ("class-size", b"Eva Ek\n" * (limits.LARGEST_CLASS + 1)),
        ("name-length", b"a" * (limits.LONGEST_NAME + 1)),
        ("damaged", "\ufffdke Lind".encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(code, content):
    assert refusal(content).code == code


PIECES = ["Eva", "Ek", "Namn", "Förnamn", "Efternamn", "Klass", "1", " ", ",", ";", "\t", "\n", '"']


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_names_or_a_refusal(pasted):
    try:
        readings = [read(pasted)]
    except Question as question:
        readings = question.choices
    except Refusal:
        return
    assert all(reading.names and all(reading.names) for reading in readings)


def test_the_command_prints_one_name_a_line(kortlek, tmp_path):
    (tmp_path / "9b.txt").write_text(lines("{f}, {g}"), "utf-8")
    assert kortlek("roster", tmp_path / "9b.txt") == (0, "\n".join(NAMES) + "\n", "")


@pytest.mark.parametrize(("file", "says"), [("9b.csv", "Which column"), ("lost", "Can't read")])
def test_the_command_refuses_in_one_line(kortlek, tmp_path, file, says):
    (tmp_path / "9b.csv").write_text("Li;Wei\nAli;Omar")
    status, output, errors = kortlek("roster", tmp_path / file)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert says in errors
