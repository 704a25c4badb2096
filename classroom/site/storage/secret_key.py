"""The key that login codes are worked out from. A school never gets a new one unasked."""

import re
import secrets
import shlex
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from classroom.roster import codes
from classroom.site import data_folder
from classroom.site.data_folder import SECRET_KEY
from classroom.site.storage import choice, disk
from games.messages import Message, Refusal

# Each pupil's seed, and the digest of the code that the key makes of it.
Pupils: TypeAlias = list[tuple[str, str]]

LONGEST = 1024
AS_MADE = re.compile(r"[\w-]{67}", re.ASCII)
PUPILS = ("roster_student", "code_seed, code_digest")


def new() -> str:
    return secrets.token_urlsafe(50)


def for_settings(folder: Path) -> str:
    """Made, with the folder, where there is no school yet."""
    if choice.is_postgresql():
        from classroom.site.storage.postgresql import facts

        key = facts.secret_key()
    else:
        with disk.refusing(f"cannot use the data folder {folder}"):
            key = in_folder(folder)
            if not (AS_MADE.fullmatch(key) or data_folder.holds_a_school(folder)):
                write(folder, key := new())
    if not key:
        raise _refusal(folder, key, is_postgresql=choice.is_postgresql())
    return key


def check(folder: Path) -> None:
    """Refuse a school whose key is not the one that its codes were made with."""
    if not choice.is_postgresql():
        check_in_folder(folder)
        return
    from classroom.site.storage.postgresql import facts

    key = facts.secret_key()
    if not fits(key, pupils_of(folder)):
        raise _refusal(folder, key, is_postgresql=True)


def check_in_folder(folder: Path) -> None:
    if data_folder.holds_a_school(folder):
        key = in_folder(folder)
        if not fits(key, data_folder.rows_in(data_folder.database_in(folder), *PUPILS)):
            raise _refusal(folder, key, is_postgresql=False)


def fits(key: str, pupils: Pupils) -> bool:
    """Without pupils, only its form can tell."""
    if not (key and pupils):
        return bool(AS_MADE.fullmatch(key))
    return any(codes.digest(codes.from_seed(seed, key), key) == digest for seed, digest in pupils)


def pupils_of(folder: Path) -> Pupils:
    if not choice.is_postgresql():
        return data_folder.rows_in(data_folder.database_in(folder), *PUPILS)
    from classroom.site.storage.postgresql import address, facts

    with address.session() as session:
        return facts.rows_in(session, *PUPILS)


def write(folder: Path, key: str) -> None:
    """For the owner alone. Written aside and moved in, so that a crash cannot leave half a key."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not (database := data_folder.database_in(folder)).exists():
        database.touch(mode=0o600)
    with TemporaryDirectory(dir=folder) as drafts:
        draft = Path(drafts, SECRET_KEY)
        draft.touch(mode=0o600)
        draft.write_text(key)
        disk.move_in(draft, folder / SECRET_KEY)


def from_bytes(stored: bytes) -> str:
    return stored.decode("utf-8-sig", errors="replace").strip()


def read(file: Path) -> str:
    with file.open("rb") as stored:
        return from_bytes(stored.read(LONGEST))


def in_folder(folder: Path) -> str:
    """Empty where there is none."""
    return read(folder / SECRET_KEY) if (folder / SECRET_KEY).exists() else ""


def _refusal(folder: Path, key: str, *, is_postgresql: bool) -> Refusal:
    place = f"the secret key in {choice.shown(folder)}" if is_postgresql else folder / SECRET_KEY
    fault = "is damaged, or is another school's" if key else "is missing or empty"
    beside_python = shlex.quote(str(Path(sys.executable).with_name("kortlek")))
    command = "kortlek" if shutil.which("kortlek") else beside_python
    data = f"--data {shlex.quote(str(folder))}"
    return Refusal(
        "key",
        Message(
            f"{place} {fault}, and no login card works without it. Get the key back from the"
            f" automatic backups with `{command} restore-key {data}`, to which you can add a"
            f" backup file of your own. If there is no backup, `{command} new-codes {data}` keeps"
            " all data and gives every pupil a new code."
        ),
    )
