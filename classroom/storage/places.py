"""Folders that are unsafe for a live SQLite database.

Its locks and shared memory do not work over a network. A program that synchronises a folder copies
the database and its log at different moments, and may put an old one back.
"""

import os
import re
from pathlib import Path, PurePath

import psutil

from classroom.storage.data_folder import NAME
from games.messages import Message, Refusal

# As Linux and macOS name them.
NETWORK_FILE_SYSTEMS = re.compile(
    r"nfs4?|cifs|smb3|smbfs|afpfs|afs|ceph|davfs|webdav|lustre"
    r"|fuse\.(glusterfs|gvfsd-fuse|google-drive-ocamlfuse|onedriver|rclone|s3fs|sshfs)"
)
SYNCHRONISED_NAMES = {
    "OneDrive": r"OneDrive( ?- ?.+)?",
    "Dropbox": r"Dropbox( \(.+\))?|.+ Dropbox",
    "Google Drive": r"Google ?Drive(-.+)?|My Drive|Min (enhet|disk)|Shared drives"
    r"|Delade enheter|Delte disker",
    "iCloud": r"iCloud ?Drive|Mobile Documents",
    "Nextcloud": r"Nextcloud",
    "a cloud service": r"CloudStorage",
}
# Windows sets these, whatever the folders are called.
ONEDRIVE_VARIABLES = ("OneDrive", "OneDriveCommercial", "OneDriveConsumer")
ICLOUD_DRIVE = "Library/Mobile Documents/com~apple~CloudDocs"


def refuse_unsafe(folder: Path) -> None:
    if not (danger := danger_of(folder)):
        return
    safe = next((str(one) for one in _usual_places() if not danger_of(one)), None)
    place = safe or "a folder on this computer's own disk"
    step = f"Move the whole folder to {place}" if os.path.lexists(folder) else f"Use {place}"
    raise Refusal(
        "data",
        Message(
            f"{folder} is {danger}, where a database in use gets damaged. Nothing was changed."
            f" {step}, and name it with --data or KORTLEK_DATA. Backups can be kept anywhere."
        ),
    )


def danger_of(folder: Path) -> str | None:
    """The path is resolved, which on Windows turns a mapped drive into its share."""
    if is_share(folder) or NETWORK_FILE_SYSTEMS.fullmatch(_file_system_of(folder)):
        return "on a network drive"
    service = _synchroniser_of(folder)
    return f"synchronised by {service}" if service else None


def is_share(path: PurePath) -> bool:
    r"""Like \\server\share. A local drive can be written \\?\C: too."""
    return path.drive.startswith("\\\\") and not path.drive.endswith(":")


def _file_system_of(folder: Path) -> str:
    # On Windows the path has told, and listing the drives would wait for those that are away.
    if folder.drive:
        return ""
    # Of two on one mount point, the later is on top.
    mounts = {Path(one.mountpoint): one.fstype for one in psutil.disk_partitions(all=True)}
    return next((mounts[place] for place in (folder, *folder.parents) if place in mounts), "")


def _synchroniser_of(folder: Path) -> str | None:
    for service, name in SYNCHRONISED_NAMES.items():
        if any(re.fullmatch(name, part) for part in folder.parts):
            return service
    if any(map(folder.is_relative_to, filter(None, map(os.environ.get, ONEDRIVE_VARIABLES)))):
        return "OneDrive"
    for place in (folder, *folder.parents):
        # With "Desktop & Documents Folders" on, iCloud Drive has a link to each.
        in_icloud = place.parent / ICLOUD_DRIVE / place.name
        if place.name in ("Desktop", "Documents") and os.path.islink(in_icloud):  # noqa: PTH114
            return "iCloud"
    return None


def _usual_places() -> list[Path]:
    """That are free. The second stays on a Windows computer when the home folder does not."""
    homes = filter(None, map(os.environ.get, ("USERPROFILE", "LOCALAPPDATA", "HOME")))
    return [place for home in homes if not os.path.lexists(place := Path(home, NAME).resolve())]
