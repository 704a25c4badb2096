"""Input that no page of ours would send."""

import io
import zipfile

import openpyxl

from tests.access.school import MARKUP

NUMBERS = ["0", "-1", "32768", str(2**31), str(2**63), str(-(2**63) - 1), "9" * 5000, "1e999"]
ODD_NUMBERS = ["nan", "1.5", "²", "٣", "１", "1_0"]
DATES = ["0001-01-01", "9999-12-31", "0000-00-00", "2026-02-30", "10000-01-01"]
CONTROLS = ["\x00", "a\x00b", "a\r\nSet-Cookie: b", "\u2028", "\x1b[2J", "\uffff", "\ufeff"]
SCRIPTS = ["\u202eabc", "\u200b", "\u0301" * 40, "\ufdfa" * 40, "İß", "🂡" * 40]
SYNTAX = [MARKUP, "%s %(a)s {0} {{ a }}", "../..", "=1+1", "1/0", "9^9^9", "(" * 150, "[]"]
TEXTS = ["", " ", "x" * 100_001, *NUMBERS, *ODD_NUMBERS, *DATES, *CONTROLS, *SCRIPTS, *SYNTAX]

DECK = b"title: Mine\nvalue: 2\n  level 1: 1+1; 3-1\n"
CLASS_LIST = "Förnamn;Efternamn\nÅke;Lind\nSølvi;Bråten\n"


def workbook(changes=None):
    """A class list in a spreadsheet, with some of its members replaced."""
    book, saved, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for line in CLASS_LIST.splitlines():
        book.active.append(line.split(";"))
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in (
            {name: old.read(name) for name in old.namelist()} | (changes or {})
        ).items():
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return changed.getvalue()


def sheet(rows, doctype=""):
    kind = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'{doctype}<worksheet xmlns="{kind}"><sheetData>{rows}</sheetData></worksheet>'
    return workbook({"xl/worksheets/sheet1.xml": xml})


def row(text, number=1):
    return f'<row r="{number}"><c t="inlineStr"><is><t>{text}</t></is></c></row>'


def files():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return [
        b"",
        b"\x00" * 1000,
        b"\xff\xfe" + "Åke \ud800".encode("utf-16-le", "surrogatepass"),
        "title: \ud800\nvalue: \udfff".encode(errors="surrogatepass"),
        b'"' + b"a" * 400_000,
        b"a," * 200_000,
        b"a\n" * 200_000,
        b"value: 1\n" * 50_000,
        b"value: 2\n level " + b"9" * 5000 + b": 1+1",
        b"a" * 1_500_000,
        workbook({"xl/filler.bin": b"\x00" * 11 * 2**20}),
        sheet(row("Bo", 10**9)),
        sheet(row("Bo _xD800_ _x0000_")),
        sheet(row("&e9;"), f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]>'),
    ]


def damaged(content, random):
    """Cut short, or with a few bytes changed."""
    if random.random() < 0.3:
        return content[: random.randrange(len(content))]
    changed = bytearray(content)
    for _ in range(random.randint(1, 4)):
        changed[random.randrange(len(changed))] = random.randrange(256)
    return bytes(changed)
