"""No system that the manual names needs a compiler, on any Python that pyproject.toml claims.

uv resolves once for all systems, as an installer would: it does not prefer versions with wheels.
"""

import subprocess
import tomllib
from itertools import product

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

from scripts import install
from tests.packaging.test_installing import ROOT, UV

pytestmark = pytest.mark.sqlite
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
MINORS = [n for n in range(30) if f"3.{n}" in SpecifierSet(PROJECT["requires-python"])]
LOCKS = [ROOT / f"requirements/{name}.lock" for name in ("run", *PROJECT["optional-dependencies"])]


def linux(machine):
    return [f"manylinux{glibc}_{machine}" for glibc in ("2014", "_2_17", "_2_24", "_2_26", "_2_28")]


SYSTEMS = {
    ("win32", "Windows", "AMD64"): ["win_amd64"],
    ("win32", "Windows", "ARM64"): ["win_arm64"],
    ("darwin", "Darwin", "x86_64"): list(tags.mac_platforms((12, 0), "x86_64")),
    ("darwin", "Darwin", "arm64"): list(tags.mac_platforms((12, 0), "arm64")),
    ("linux", "Linux", "x86_64"): linux("x86_64"),
    ("linux", "Linux", "aarch64"): linux("aarch64"),
}


def resolved(*sources):
    options = ("--quiet", "--universal", "--python-version", "3.11", "--format", "pylock.toml")
    done = subprocess.run([UV, "pip", "compile", *options, *sources], capture_output=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return tomllib.loads(done.stdout.decode())["packages"]


def without_wheels(packages, is_allowed=lambda wheel: True):
    missing = []
    for ((platform, system, machine), platforms), minor in product(SYSTEMS.items(), MINORS):
        environment = {
            "os_name": "nt" if platform == "win32" else "posix",
            "sys_platform": platform,
            "platform_system": system,
            "platform_machine": machine,
            "python_version": f"3.{minor}",
            "python_full_version": f"3.{minor}.0",
        }
        fitting = {
            *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
            *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
        }
        for package in packages:
            if "marker" in package and not Marker(package["marker"]).evaluate(environment):
                continue
            wheels = filter(is_allowed, package.get("wheels", []))
            names = (wheel["url"].rpartition("/")[2] for wheel in wheels)
            if not any(fitting & parse_wheel_filename(name)[3] for name in names):
                missing.append((package["name"], package["version"], system, machine, minor))
    return missing


def test_the_locks_hold_a_wheel_of_everything():
    locked = "".join(lock.read_text() for lock in LOCKS)
    assert not without_wheels(resolved(*LOCKS), lambda wheel: wheel["hashes"]["sha256"] in locked)


def test_the_newest_versions_that_an_install_without_the_locks_takes_have_wheels():
    assert not without_wheels(resolved("pyproject.toml", "--all-extras"))


def test_the_classifiers_and_the_install_script_claim_the_same_pythons():
    classified = [one.rpartition(" ")[2] for one in PROJECT["classifiers"] if "Python ::" in one]
    assert classified == [f"3.{minor}" for minor in MINORS]
    assert ((3, MINORS[0]), (3, MINORS[-1])) == (install.OLDEST, install.NEWEST)
