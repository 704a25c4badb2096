"""Kortlek as the manual installs it, run far from the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

from tests.packaging.lesson import USERNAME, Browser, hold_a_lesson
from tests.serving import Server

pytestmark = pytest.mark.sqlite
ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or ROOT / ".tools/bin/uv"
LOCK = ROOT / "requirements/run.lock"
NEWEST_PYTHON = os.environ.get("NEWEST_PYTHON", sys.executable)
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


@pytest.fixture(autouse=True)
def new_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("KORTLEK_", "DJANGO_", "PYTHON", "GIT_DIR", "GIT_INDEX", "GIT_WORK")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))


@pytest.fixture
def repository(tmp_path):
    """The work tree as it is now, committed apart from the checkout's own history."""
    bare = tmp_path / "kortlek.git"
    run("git", "init", "--bare", bare)
    git = ("git", "--git-dir", bare, "--work-tree", ROOT, "-c", "commit.gpgsign=false")
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All")
    return bare


def run(*command, status=0):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=300)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def install(source, versions=("--constraints", LOCK), python=sys.executable):
    run(UV, "tool", "install", "--python", python, *versions, source)
    return Path("bin/kortlek").absolute()


def as_on_a_mac():
    """Options for the versions that a Mac gets, some of which are older."""
    mac = ("--python-platform", "x86_64-apple-darwin", "--no-annotate", "--output-file", "mac.txt")
    run(UV, "pip", "compile", "--python", sys.executable, *mac, LOCK)
    return "--overrides", "mac.txt"


def served_by(kortlek):
    server = Server("kortlek-data")
    server.command[0] = kortlek
    return server


def test_a_wheel_made_through_the_sdist_holds_the_product_alone_and_runs_a_lesson(repository):
    run("git", "clone", repository, "used")
    product = {
        file.replace("templates/", "classroom/templates/", file.startswith("templates/"))
        for file in run("git", "-C", "used", "ls-files", "classroom", "games", "templates").split()
        if not file.endswith(".gitignore")
    }
    for stray in ("school/secret-key", "deploy/.env", "node_modules/axe.js"):
        Path("used", stray).parent.mkdir(exist_ok=True)
        Path("used", stray).write_text("a stray file")
    run(UV, "build", "used", "--python", sys.executable, "--out-dir", "dist")

    with tarfile.open(f"dist/kortlek-{VERSION}.tar.gz") as sdist:
        assert b"a stray file" not in {sdist.extractfile(member).read() for member in sdist}
        assert not [name for name in sdist.getnames() if "/tests/" in name]
    wheel = Path(f"dist/kortlek-{VERSION}-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        about = {name for name in archive.namelist() if ".dist-info/" in name}
        held = set(archive.namelist()) - about
        metadata = message_from_bytes(archive.read(f"kortlek-{VERSION}.dist-info/METADATA"))
    assert held == {file.replace("django.po", "django.mo") for file in product}
    licences = {"LICENSE", *(file for file in product if file.endswith(".LICENSE"))}
    assert {name.partition("/licenses/")[2] for name in about} >= licences
    assert metadata["License-Expression"].startswith("MIT")

    kortlek = install(wheel, python=NEWEST_PYTHON)
    assert run(kortlek, "--version") == f"kortlek {VERSION}\n"
    with served_by(kortlek) as server:
        hold_a_lesson(server.printed)


def test_an_install_from_a_git_url_runs_a_lesson_and_lets_its_teacher_back_in(
    repository, monkeypatch
):
    kortlek = install(f"git+{repository.as_uri()}", as_on_a_mac())
    assert list(Path("tools").glob("kortlek/lib/*/site-packages/autobahn-24.*"))
    # Only after the install, which reads its settings there.
    monkeypatch.setenv("HOME", str(Path.cwd()))
    assert "no Kortlek data" in run(kortlek, "password-link", USERNAME, status=2)
    assert not Path("kortlek-data").exists()

    with served_by(kortlek) as server, Browser(server.url, None) as browser:
        hold_a_lesson(server.printed)
        assert ">kortlek password-link " in browser.page("/teacher/").text
        link = run(kortlek, "password-link", USERNAME).strip()
        assert link.startswith(f"{server.url}/")
        assert 'name="new_password1"' in browser.page(link).text
