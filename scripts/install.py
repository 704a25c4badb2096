"""Puts Kortlek and its locked dependencies in .venv, on any system.

`dev` adds the checks, `postgres` what PostgreSQL needs, and `sso` sign-in with the school's
account. `start` adds whichever of those two the environment asks for.

Older Pythons than Kortlek's must be able to read this file, to be told so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 15)
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
EXTRAS = {"postgres": "DATABASE_URL", "sso": "KORTLEK_OIDC_ISSUER"}


def main(wanted: str = "run") -> None:
    os.chdir(Path(__file__).resolve().parents[1])
    if wanted == "start":
        names = ["run", *(extra for extra, variable in EXTRAS.items() if os.environ.get(variable))]
    elif wanted in ("run", "dev", *EXTRAS):
        names = [wanted]
    else:
        refuse("Choose dev, postgres or sso, or nothing.")
    if wanted == "dev":
        install_script_checks()
    for name in names:
        install(name)


def install(name: str) -> None:
    """With nothing changed, nothing is fetched: a lesson can start without the internet."""
    lock, stamp = Path(f"requirements/{name}.lock"), Path(f".venv/installed-{name}")
    sources = [lock, Path("pyproject.toml"), *sorted(Path().glob("classroom/locale/*/*/*.po"))]
    state = b"".join([os.fsencode(Path.cwd()), *(file.read_bytes() for file in sources)])
    digest = hashlib.sha256(state).hexdigest().encode()
    has_python = shutil.which("python", path=str(Path(".venv", PROGRAMS)))
    if has_python and stamp.exists() and stamp.read_bytes() == digest:
        return
    if not (has_python or OLDEST <= sys.version_info[:2] <= NEWEST):
        versions = " to ".join(f"{major}.{minor}" for major, minor in (OLDEST, NEWEST))
        refuse(f"Kortlek needs Python {versions}. Install it, or name it as in PYTHON=python3.12.")

    print("Installing Kortlek. This takes a moment the first time.", file=sys.stderr)
    uv = find_uv() or install_uv()
    if not has_python:
        run(uv, "venv", "--quiet", "--clear", "--python", sys.executable, ".venv")
    into = (uv, "pip", "install", "--quiet", "--python", ".venv")
    run(*into, "--compile-bytecode", "--require-hashes", "--requirements", str(lock))
    run(*into, "--no-deps", "--reinstall", "--editable", ".")
    stamp.write_bytes(digest)


def find_uv() -> str:
    own = os.pathsep.join(str(Path(".tools", name).absolute()) for name in (PROGRAMS, "bin"))
    return shutil.which("uv") or shutil.which("uv", path=own) or ""


def install_uv() -> str:
    making = subprocess.run([sys.executable, "-m", "venv", ".tools"], capture_output=True)
    if making.returncode == 0:
        run(str(Path(".tools", PROGRAMS, "python")), "-m", "pip", "install", "--quiet", "uv")
    else:
        # Debian and Ubuntu ship Python without the part that puts pip in a new environment.
        shutil.rmtree(".tools", ignore_errors=True)
        run(sys.executable, "-m", "pip", "install", "--quiet", "--target", ".tools", "uv")
    return find_uv()


def install_script_checks() -> None:
    """Biome, TypeScript and axe-core. The checks say so if they are missing."""
    npm, stamp = shutil.which("npm"), Path("node_modules/installed")
    locked = Path("package-lock.json").read_bytes()
    if npm and not (stamp.exists() and stamp.read_bytes() == locked):
        quietly = ("--no-audit", "--no-fund", "--loglevel=error")
        run(npm, "ci", "--include=dev", "--ignore-scripts", *quietly)
        stamp.write_bytes(locked)


def run(*command: str) -> None:
    status = subprocess.run(command, stdout=sys.stderr).returncode  # noqa: S603
    if status:
        sys.exit(status)


def refuse(advice: str) -> None:
    print(advice, file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    main(*sys.argv[1:2])
