"""Pupils who look like something else in a list, and other things that look like pupils."""

import pytest

from classroom.roster.lists.reading import read
from tests.classroom.roster.test_platforms import ADULT, answers
from tests.classroom.roster.test_reading import NAMES, lines

PEOPLE_PAGE = "Profilbild\tNamn\tInloggnings-ID\tSektion\tRoll\tSenaste aktivitet"
ON_PEOPLE_PAGE = "{g} {f}\n{g} {f}\tp{n}@x.se\t\nMatte 9B\nStudent\n14 sep 08:1{n}"


@pytest.mark.parametrize(
    "pasted",
    [
        lines("{g} {f}", "Hej Gun!\nHär kommer listan på dina elever.", "Mvh"),
        lines("{n}. **{g} {f}**", below="Vil du ha den som tabell?"),
        lines("Lag {n}\n{g} {f}"),
        lines("{g} {f}", "Jenter", "Gutter"),
        "Grupp 1: {}, {} och {}\nGrupp 2: {}\nGrupp 3: {}".format(*NAMES),
        lines("Navn: {f}, {g}\nKlasse: 9B\nForesatt: Gun Wall"),
        lines("08:1{n};{g} {f};Algebra {n}", "Tidsmerke;Hva heter du?;Tema"),
        lines("{g},{f}", "Legal Forename,Legal Surname"),
        lines("{n}\t{g} {f}\t9{n}", "Algebra\nRank\tPlayer\tCorrect"),
        lines("{g} {f}\tVart med\n{g} {f}\tForlét", "Fullt namn\tBrukarhandling"),
    ],
)
def test_what_stands_around_the_names_is_no_pupil(pasted):
    assert read(pasted).names == NAMES


@pytest.mark.parametrize(
    "pasted",
    [
        lines(ON_PEOPLE_PAGE, PEOPLE_PAGE, "Gun Wall\nGun Wall\tg@x.se\nMatte 9B\nLärare\nLärare"),
        lines("{g} {f}\nVik Skole\nMedlem", "Gun Wall\nVik Skole\nEier"),
        lines("{g} {f},p{n},Presenter", "Name,Participant ID (UPN),Role\nGun Wall,g,Organizer"),
        lines("{g} {f};Required Attendee", "Name;Attendance\nGun Wall;Meeting Organizer"),
        lines("{g} {f},Office 365 A1 for students", "Name,X\nGun Wall,Office 365 A1 for faculty"),
        lines("{g} {f};", "Name;Job title\nGun Wall;Teacher"),
        lines("{g} {f}", "Från: Bo Ek <b@x.se>\nTill: Gun Wall <g@x.se>\nÄmne: Klassen"),
        lines("{g} {f}", below="Med vennlig hilsen\nGun Wall"),
        *(lines("{g} {f}", f"{label} Gun Wall") for label in ("Mentor", "Rektor", "Assistent -")),
        *(
            lines("{g} {f};Elev", "Namn;Roll", f"Gun Wall;{role}")
            for role in ("Vikarie", "Vårdnadshavare 2", "Stefar", "Møtearrangør", "Substitute")
        ),
    ],
)
def test_an_adult_is_shown_as_left_out(pasted):
    reading = read(pasted)
    assert reading.names == NAMES
    assert any(ADULT in line for line in reading.left_out)


@pytest.mark.parametrize(
    ("given", "family"),
    [("Mentor", "Berisha Moe"), ("Eva", "Mentor"), ("Birthe", "Moe"), ("Eva", "Skule")],
)
@pytest.mark.parametrize(
    ("pattern", "header"),
    [
        ("Member;{g} {f}", "Role;Name"),
        ("{g};{f};{g}", "Förnamn;Efternamn;Kallas"),
        ("{f}, {g}", ""),
        ("1. {g} {f}", ""),
    ],
)
def test_a_name_written_like_the_others_is_a_pupil(given, family, pattern, header):
    row, name = pattern.format(g=given, f=family), f"{given} {family}"
    assert read(lines(pattern, f"{header}\n{row}")).names == [name, *NAMES]


@pytest.mark.parametrize(
    "pasted", ["Eva Ek;e@x.se;9B;2011-03-01", "Last name,First name,Quiz\nPoints,,5\nEk,Eva,3"]
)
def test_a_list_may_hold_one_pupil(pasted):
    assert read(pasted).names == ["Eva Ek"]


def test_guardians_addresses_do_not_make_two_of_a_pupil():
    rows = ["E-post;Navn;Født;Foresatt", "a@x.no;Eva;1.1.2011;Al", "b@x.no;Eva;1.1.2011;Ia"]
    assert read("\n".join(rows)).names == ["Eva"]


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        (lines("{g} {f};", "Namn;Stöd", "Eva Ek;Specialpedagog"), "Eva Ek"),
        (lines("{g} {f};Ja", "Namn;Aktiv", "Eva Ek;Nej"), "Eva Ek"),
        ("\n".join([*NAMES[:4], "Mentor Ali Gashi", NAMES[4]]), "Mentor Ali Gashi"),
    ],
)
def test_someone_who_may_be_a_pupil_is_asked_about(pasted, name):
    without, together = answers(pasted)
    assert without.names == NAMES
    assert set(together.names) == {name, *NAMES}


def test_a_page_of_people_with_two_classes_is_asked_about():
    pasted = lines(ON_PEOPLE_PAGE, PEOPLE_PAGE, "Eva Ek\nEva Ek\te@x.se\nMatte 9A\nStudent")
    assert [each.names for each in answers(pasted)] == [[*NAMES, "Eva Ek"], ["Eva Ek"], NAMES]


def test_a_huge_grid_of_names_is_not_offered_as_one_class():
    grid = "\n".join("\t".join(f"Eva Ek{'a' * n}" for n in range(at, at + 26)) for at in range(40))
    assert {len(choice.names) for choice in answers(grid)} == {40}
