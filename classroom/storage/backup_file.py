"""A backup: a ZIP file with a manifest, the secret key and the database."""

import hashlib
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from classroom.storage.data_folder import DATABASE, SECRET_KEY, sqlite_uri
from games.messages import Message, Refusal

FORMAT = 1
MANIFEST = "kortlek-backup.json"
# In bytes, unpacked.
LARGEST = {MANIFEST: 64 * 2**10, SECRET_KEY: 2**10, DATABASE: 256 * 2**30}
NOT_WHOLE = (
    BadZipFile, EOFError, KeyError, RuntimeError, ValueError, msgspec.DecodeError, zlib.error,
)  # fmt: skip


class Heading(msgspec.Struct):
    """The part of the manifest that every format keeps."""

    format: int


class Manifest(Heading):
    made: datetime
    sha256: dict[str, str]


def pack(database: Path, secret_key: Path, file: Path) -> None:
    parts = {SECRET_KEY: secret_key, DATABASE: database}
    check_database(database)
    if database.stat().st_size > LARGEST[DATABASE]:
        raise OSError("the database is larger than a backup can hold")
    digests = {name: _digest(path) for name, path in parts.items()}
    file.touch(mode=0o600)
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.writestr(
            MANIFEST, msgspec.json.encode(Manifest(FORMAT, datetime.now(UTC), digests))
        )
        for name, path in parts.items():
            archive.write(path, name)


def is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except NOT_WHOLE:
        return False


def unpack(file: Path, folder: Path) -> Manifest:
    """Put the key and the database in an empty folder, and check them."""
    with _refusing_damage(file), ZipFile(file) as archive:
        if MANIFEST not in archive.namelist():
            raise Refusal("foreign", Message(f"{file} is not a Kortlek backup."))
        written = _extract(archive, MANIFEST, folder).read_bytes()
        if msgspec.json.decode(written, type=Heading).format > FORMAT:
            problem = f"{file} is from a newer version of Kortlek. Upgrade Kortlek to use it."
            raise Refusal("newer", Message(problem))
        manifest = msgspec.json.decode(written, type=Manifest)
        for name in (SECRET_KEY, DATABASE):
            if _digest(_extract(archive, name, folder)) != manifest.sha256[name]:
                raise BadZipFile(name)
        if not (folder / SECRET_KEY).read_text().strip():
            raise BadZipFile(SECRET_KEY)
        check_database(folder / DATABASE)
    return manifest


@contextmanager
def _refusing_damage(file: Path) -> Iterator[None]:
    try:
        yield
    except (*NOT_WHOLE, sqlite3.DatabaseError):
        problem = f"{file} is damaged, or is not a Kortlek backup. Nothing was changed."
        raise Refusal("damaged", Message(problem)) from None


def _extract(archive: ZipFile, name: str, folder: Path) -> Path:
    """With these two methods, zipfile unpacks no more than the size that the file states."""
    part = archive.getinfo(name)
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile(name)
    if part.file_size > LARGEST[name]:
        problem = f"{name} in the backup unpacks to more than the limit of {LARGEST[name]:,} bytes."
        raise Refusal("too-large", Message(problem))
    if part.file_size > shutil.disk_usage(folder).free:
        raise OSError(f"there is no room for {part.file_size:,} bytes in {folder.parent}")
    path = folder / name
    path.touch(mode=0o600)
    with archive.open(part) as compressed, path.open("wb") as plain:
        shutil.copyfileobj(compressed, plain)
    return path


def check_database(database: Path) -> None:
    with closing(sqlite3.connect(sqlite_uri(database, "immutable=1"), uri=True)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the database is damaged")
        ours = "SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'"
        if not connection.execute(ours).fetchone():
            raise sqlite3.DatabaseError("the database holds no Kortlek data")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
