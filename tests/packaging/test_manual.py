"""The manual's links lead somewhere, its commands exist, and its buttons have those names."""

import re
import shlex
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from classroom.cli import main

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
BLOCK = re.compile(r"```(\w*)\n(.*?)```", re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", BLOCK.sub("", PAGES.get(page, "")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_leads_to_every_page():
    broken, listed = [], {ROOT / "README.md"}
    for page, text in PAGES.items():
        prose = re.sub(r"`[^`]*`", "", BLOCK.sub("", text))
        for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {link}")
            if page.name == "README.md":
                listed.add(target)
    assert not broken
    assert not PAGES.keys() - listed


def test_every_command_parses():
    parser, commands = main.new_parser(), []
    for text in PAGES.values():
        for kind, block in BLOCK.findall(text):
            start = r"^\$ " if kind == "console" else r"(?:^ *|/bin/|do |-1 )"
            commands += re.findall(rf"(?m){start}kortlek ([a-z][^#>&|\n]*)", block)
        # In a sentence, a command without options is only being named.
        commands += re.findall(r"`kortlek ([a-z][^`\[]* --[^`\[]+)`", text)
    assert len(commands) > 20
    for command in commands:
        parser.parse_args(shlex.split(command.replace("$port", "8001").replace(" ID", " eights")))


def test_the_public_surface_names_every_command_and_variable():
    surface = PAGES[ROOT / "docs/public-surface.md"]
    commands = [name.replace("_", "-") for name in main.COMMANDS]
    assert not [command for command in commands if f"`kortlek {command}" not in surface]
    source = "".join(file.read_text() for file in ROOT.glob("classroom/**/*.py"))
    # KORTLEK_HOST is how `serve` tells the settings of --host.
    variables = set(re.findall(r'"(KORTLEK_\w+|[A-Z]+_URL)"', source)) - {"KORTLEK_HOST"}
    assert not [name for name in variables if f"`{name}" not in surface]


@pytest.mark.parametrize("language", ["en", "sv", "nb"])
def test_the_first_lesson_calls_the_buttons_what_the_pages_do(language):
    catalogue = ROOT / f"classroom/locale/{language.replace('en', 'sv')}/LC_MESSAGES/django.po"
    with catalogue.open("rb") as file:
        said = [one.id if language == "en" else one.string for one in read_po(file)]
    texts = {text for one in said for text in ([one] if isinstance(one, str) else one)}
    page = PAGES[ROOT / f"docs/start.{language}.md".replace(".en", "")]
    names = re.findall(r"\*\*(.+?)\*\*", page)
    buttons = {re.sub(r"\d+", "%(number)s", name.rstrip(".")) for name in names}
    assert len(buttons) > 10
    assert not buttons - texts
