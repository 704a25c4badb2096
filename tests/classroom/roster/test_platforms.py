"""Lists as other platforms export them give the pupils and nobody else."""

import io

import openpyxl
import pytest

from classroom.roster.lists import limits
from classroom.roster.lists.cells import name_key
from classroom.roster.lists.reading import Question, read
from tests.classroom.roster.test_reading import NAMES, PARTS, lines, refusal, xlsx

ADULT = "Gun Wall"
MEETING = "\n".join(
    [
        "1. Sammanfattning\nMötestitel\tAlgebra\nStarttid\t2027-01-11 08:10\n\n2. Deltagare",
        "Namn\tFörsta anslutning\tE-post\tRoll\nGun Wall\t08:01\tg@x.se\tOrganisatör",
        lines("{g} {f}\t08:1{n}\tp{n}@x.se\tPresentatör"),
        "3. Aktiviteter under mötet\nNamn\tAnslutningstid\tE-post\tRoll",
        lines("{g} {f}\t08:1{n}\tp{n}@x.se\tPresentatör\n{g} {f}\t08:3{n}\tp{n}@x.se\tPresentatör"),
        "4. Engagemang\nNamn\tTyp av engagemang\tTid\nGun Wall\tRäckte upp handen\t08:20",
    ]
)


def answers(content):
    question = refusal(content)
    assert isinstance(question, Question)
    return question.choices


@pytest.mark.parametrize(
    "pasted",
    [
        lines('"{f}, {g}",{n},9B,3', "Student,ID,Section,Prov (7)\n   Möjliga poäng,,,5"),
        lines('"{f}, {g}",{n},9B', "Student,ID,Section", '"Student, Test",9,9B'),
        lines("{f},{g},p{n}@x.se,3", "Last Name,First Name,Email,Quiz\nDate,,,1/2\nPoints,,,5"),
        lines("{g},{f},p{n}@x.se", "First Name [Required],Last Name [Required],Email [Required]"),
        lines("{f},{g},Mo   8:00   Tu   9:00   We", "Student Last,Student First Middle,Times"),
        lines("{g};{f};Gun;Wall", "Förnamn;Efternamn;Förnamn (vårdnadshavare);Foresatt etternavn"),
        lines("{g} {f};Gun Wall;Mor", "Elev;Føresett 1;Rolle"),
        lines("{g} {f};Gun Wall", "Navn;Kontaktlærer"),
        lines("{g} {f};{n};Gun;a{n}@x.se\n{g} {f};{n};Bo;b{n}@x.se", "Elev;ID;Förälder;E-post"),
        lines("{g} {f};Gun {f}\n{g} {f};Bo {f}", "Elev;Vårdnadshavare"),
        lines("{g} {f};Gun {f}\n;Bo {f}", "Elev;Vårdnadshavare"),
        lines("{g} {f};Matte\n{g} {f};Norsk", "Navn;Fag"),
        lines("{g} {f}\tJoined\n{g} {f}\tLeft", "Full Name\tUser Action"),
        lines("Elev;Klass\n{g} {f};9B\nSida {n} av 5"),
        lines("{g} {f} (Guest)"),
        lines("Gun;g{n}@x.se;{g} {f}\nBo;b{n}@x.se;{g} {f}", "Förälder;E-post;Elev"),
        ", ".join(NAMES[:-1]) + " og " + NAMES[-1],
        lines("{f},{g},p{n}@x.se", "Efternamn,Förnamn,E-post\nÖppna kursen,,"),
        lines(
            "{g};{f};Gun;g{n}@x.se\n{g};{f};Bo;b{n}@x.se", "Elev;;Förälder;\nFirst;Last;Name;Mail"
        ),
        lines('"{f}, {g}" <p{n}@x.se>,'),
        ", ".join(f'"{f}, {g}" <{g}@x.se>' for g, f in PARTS),
        "Till: " + "; ".join(f"'{g} {f}' <{g}@x.se>" for g, f in PARTS).replace("von ", "von\n"),
        "Elever: " + ", ".join(NAMES),
        lines("{n}. **{g} {f}**", "## Klass 9B"),
        lines("- [ ] [{g} {f}](mailto:p{n}@x.se)"),
        lines("| _{g} {f}_ | 9B |", "| **Namn** | **Klass** |\n|:--|--:|"),
        lines("<li><b>{g}</b>&nbsp;{f}</li>", "<ul>", "</ul>").replace("Å", "&Aring;"),
        lines("<tr><td>{f}</td>\n<td><p>{g}</p></td></tr>", "<table><tr><th>Surname<th>Forename"),
        ", ".join(NAMES[:-1]) + f" og {NAMES[-1]}.",
        lines("{g} {f} – ekstra tid"),
        lines("{g} {f} (invitert)", "Elever\nHandlinger", "Viser 1 til 5 av 5"),
        lines("{g} {f} *"),
        lines("Bild på {g} {f}\n{g} {f}"),
        lines("{g} {f} 9B", "Nr Navn Klasse", "Nr Navn Klasse"),
        lines("{g} {f};{n}", "Navn;Prøve", "Median;3\nHøyeste poengsum;5"),
        "\n".join(f"{g[0]}{f[0].upper()}\n{g} {f}" for g, f in PARTS),
        "\n".join(f"{g[0]}{f[0].upper()}{g} {f}" for g, f in PARTS),
    ],
)
def test_only_the_pupils_are_read(pasted):
    assert read(pasted).names == NAMES


@pytest.mark.parametrize(
    "pasted",
    [
        MEETING,
        lines("{n},student,{g},{f}", "sourcedId,role,givenName,familyName", "9,aide,Gun,Wall"),
        lines("{g} {f};Elev", "Gun Wall;Kontaktlærar"),
        lines("{g} {f};", "Namn;Roll\nGun Wall;Mentor"),
        lines("{g} {f},/Elever/9B", "Name,Org Unit Path", "Gun Wall,/Personal"),
        lines("{g} {f};Aktiv", "Navn;Status", "Gun Wall;Sluttet"),
        lines("{g} {f}", "Lärare\nGun Wall\nElever (5)"),
        lines("{g} {f}", "Elevar:", "Føresette:\nGun Wall"),
        lines("{g};{f}", "Lärare\nNamn;Ämne\nGun Wall;Matte\nElever\nFörnamn;Efternamn"),
        lines("{g} {f};9B", "Namn;Klass", "Lärare;Ämne\nGun Wall;Matte"),
        lines("{g} {f}", "Gun Wall (lärare)"),
        lines("{g} {f}", "Gun Wall (lærer i matte)"),
        lines("{g} {f}", "Gun Wall (sluttet)"),
        lines("{g} {f}", "Eiere (1)\nGun Wall\nMedlemmer og gjester (5)"),
        lines("{g} {f} (Elev) <p{n}@x.se>;", '"Wall, Gun (Personal)" <g@x.se>;'),
        lines("{g} {f}", below="Gun Wall – mentor"),
        lines("{g} {f};9B", "Gun Wall\nNamn;Klass"),
        "From: Gun Wall <g@x.se>\nTo: " + "; ".join(f"{g} {f} <{g}@x.se>" for g, f in PARTS),
    ],
)
def test_whoever_is_not_a_pupil_is_shown_as_left_out(pasted):
    reading = read(pasted)
    assert reading.names == NAMES
    assert sum(ADULT in line for line in reading.left_out) == 1
    assert not set(NAMES) & set(reading.left_out)


@pytest.mark.parametrize(
    "name",
    ["Skule Moen", "Klasse Nilsson", "Lars Lärare", "Mentor Gashi", "Per Far", "Christian Last"],
)
@pytest.mark.parametrize(
    ("pattern", "header"), [("{g} {f}", ""), ("{f}, {g}", ""), ("{g};{f}", "Fornavn;Etternavn")]
)
def test_a_name_that_looks_like_a_title_is_a_pupil(name, pattern, header):
    given, family = name.split()
    row = pattern.format(g=given, f=family)
    assert read(lines(pattern, f"{header}\n{row}", row)).names == [name, *NAMES, name]


def test_what_may_be_part_of_a_name_is_kept():
    names = ["Eva Berg - Ek", "Robert Ek (Bob)", "Eva Ek (2)", "Emma (liten)", "AMANDA MOEN", "JO"]
    assert read("\n".join(names)).names == names


def test_the_names_in_a_pdf_end_at_the_date_of_birth():
    pasted = lines("{n} {f}, {g} 0{n}.03.2012 Storgata {n}, 0150 Oslo", "Nr Navn Født Adresse")
    assert answers(pasted)[0].names == NAMES


@pytest.mark.parametrize("header", ["Navn\tNavn", "Gruppe 1\tGruppe 2"])
def test_a_list_may_go_on_in_the_next_column(header):
    pasted = "{5}\n{0}\t{3}\n{1}\t{4}\n{2}\t".format(*NAMES, header)
    assert [one.names for one in answers(pasted)] == [NAMES[:3], NAMES[3:], NAMES]


def test_a_recipient_without_a_name_is_shown_by_address():
    assert read("Eva Ek <e@x.se>; p2@x.se; Bo Ek <b@x.se>").left_out == ("p2@x.se",)


def test_another_column_tells_namesakes_from_one_pupil_on_two_rows():
    rows = ["Elev;Personnummer;Vårdnadshavare", "Eva Ek;1;Bo", "Eva Ek;1;Ia", "EVA EK;2;Al"]
    reading = read("\n".join(rows))
    assert (reading.names, reading.left_out) == (["Eva Ek", "EVA EK"], ())


def test_a_value_that_others_share_does_not_make_namesakes_one():
    assert read("Navn;Født\nEva;2011\nBo;2011\nEva;2011").names == ["Eva", "Bo", "Eva"]


def test_rows_that_are_merged_by_name_alone_can_be_taken_back():
    reading = read(lines("{g} {f};Gun {f}\n{g} {f};Bo {f}", "Elev;Vårdnadshavare"))
    assert list(reading.left_out) == NAMES


def test_a_pupil_with_a_parents_name_is_kept():
    assert read("Namn;Roll\nBo Ek;Förälder\nBo Ek;Elev").names == ["Bo Ek"]


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("Namn;Klass\nEva;9A\nBo;9 b\nIa;9B", ["Eva Bo Ia", "Eva", "Bo Ia"]),
        ("Klass 9A\nEva\nKlass 9B\nBo\nIa", ["Eva Bo Ia", "Eva", "Bo Ia"]),
        ("9A\nNamn\nEva\n9B\nNamn\nBo", ["Eva Bo", "Eva", "Bo"]),
        ("Name,Role\nEva,Attendee\nBo,Presenter", ["Eva", "Eva Bo"]),
        ("Namn;ID;Klass\nEva;1;9A\nEva;1;9B\nBo;2;9B", ["Eva Bo", "Eva", "Eva Bo"]),
        ("Lärare\nGun\nEva\nBo", ["Eva Bo", "Gun Eva Bo"]),
        ("Ali\nMentor\nEva\nBo", ["Ali Eva Bo", "Ali Mentor Eva Bo"]),
        ("Ali, Mentor, Eva, Bo", ["Ali Eva Bo", "Ali Mentor Eva Bo"]),
        ("Navn;Trinn\nEva;8\nBo;9", ["Eva Bo", "Eva", "Bo"]),
        ("Eva\nBo (Gäst)", ["Eva", "Eva Bo"]),
        ("Elev;Förälder\nEva;Al\nEva;Ia\nBo;Per", ["Eva Bo", "Eva Eva Bo"]),
        ("Eva\nBo\nEva\nBo", ["Eva Bo", "Eva Bo Eva Bo"]),
    ],
)
def test_what_the_list_leaves_open_is_asked_and_nobody_is_lost(pasted, expected):
    choices = answers(pasted)
    assert [" ".join(choice.names) for choice in choices] == expected
    assert len({choice.notes for choice in choices}) == len(choices)
    everyone = set(" ".join(expected).split())
    assert all(everyone <= {*choice.names, *choice.left_out} for choice in choices)


def hiding(rows=(), columns=""):
    table = [["Nr", "Förnamn", "Efternamn"], [], *([n, *name] for n, name in enumerate(PARTS, 1))]
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx(pupils=table)))
    for row in rows:
        workbook.active.row_dimensions[row].hidden = True
    for column in columns:
        workbook.active.column_dimensions[column].hidden = True
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def test_hidden_rows_are_asked_about():
    shown, everyone = answers(hiding(rows=[3, 4]))
    assert (shown.names, list(shown.left_out), everyone.names) == (NAMES[2:], NAMES[:2], NAMES)


def test_a_hidden_column_is_asked_about_only_if_it_changes_the_names():
    assert read(hiding(columns="A")).names == NAMES
    choices = answers(hiding(columns="C"))
    assert [choice.names[0] for choice in choices] == ["Åke", "Åke Lindqvist"]


def test_a_long_sheet_is_refused_and_not_cut_short():
    rows = [[n] for n in range(1, limits.MOST_ROWS + 1)]
    assert refusal(xlsx(school=[*rows, ["Eva Ek"]])).code == "rows"


@pytest.mark.parametrize(
    "typed",
    ["Åsa-Li O\u2019Dea", "åsa\u2011li o\xb4dea", "A\u030asa – Li  O\u02bcDea", "ÅSA LI O`DEA"],
)
def test_a_name_is_the_same_however_it_is_typed(typed):
    assert name_key(typed) == name_key("Åsa-Li O'Dea") != name_key("Asa-Li O'Dea")


def test_the_command_tells_who_was_left_out(kortlek, tmp_path):
    (tmp_path / "9b.txt").write_text("Gun Wall (mentor)\nEva Ek")
    assert kortlek("roster", tmp_path / "9b.txt") == (0, "Eva Ek\n", "Left out: Gun Wall\n")
