"""Network drives and synchronised folders: good for backups, and refused for the live database."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from classroom.storage import backing_up, backup_file, data_folder, places
from games.messages import Refusal
from tests.live.test_data_folder import SERVE, is_one_line, run
from tests.released.folders import contents_of, copy_of_latest

pytestmark = pytest.mark.sqlite


@pytest.fixture
def mounts(monkeypatch):
    found = {"/": "ext4", "/home": "nfs4", "/home/own": "xfs", "/Volumes/Skola": "smbfs"}

    def partitions(**options):
        return [SimpleNamespace(mountpoint=place, fstype=kind) for place, kind in found.items()]

    monkeypatch.setattr(psutil, "disk_partitions", partitions)
    return found


@pytest.mark.parametrize(
    ("folder", "danger"),
    [
        (r"\\skola\lärare\kortlek-data", "network"),
        (r"\\?\UNC\skola\lärare\kortlek-data", "network"),
        (r"C:\Users\åsa\OneDrive - Umeå kommun\Dokument\data", "OneDrive"),
        (r"G:\Min enhet\data", "Google Drive"),
        ("/home/åsa/kortlek-data", "network"),
        ("/Volumes/Skola/data", "network"),
        ("/Users/åsa/Library/Mobile Documents/com~apple~CloudDocs/data", "iCloud"),
        ("/Users/åsa/Library/CloudStorage/Box-Box/data", "cloud"),
        ("/Users/åsa/Dropbox (Skolan)/data", "Dropbox"),
        ("/srv/moln/data", "OneDrive"),
        ("/home/own/kortlek-data", None),
        ("/homework/not-in-Dropbox", None),
        ("/Users/åsa/Documents/data", None),
    ],
)
def test_a_place_is_known_by_its_path_or_its_file_system(mounts, monkeypatch, folder, danger):
    monkeypatch.setenv("OneDriveCommercial", "/srv/moln")
    found = places.danger_of(Path(folder) if folder[0] == "/" else PureWindowsPath(folder))
    assert danger in found if danger else found is None


def test_a_local_drive_with_a_long_path_is_no_share():
    assert not places.is_share(PureWindowsPath(r"\\?\C:\kortlek-data"))


def test_documents_are_unsafe_once_icloud_has_them(tmp_path):
    (tmp_path / places.ICLOUD_DRIVE).mkdir(parents=True)
    assert not places.danger_of(tmp_path / "Documents/data")
    (tmp_path / places.ICLOUD_DRIVE / "Documents").symlink_to(tmp_path / "Documents")
    assert "iCloud" in places.danger_of(tmp_path / "Documents/data")


def test_a_home_folder_on_the_network_has_a_way_out(mounts, monkeypatch):
    monkeypatch.setenv("HOME", "/home/åsa")
    monkeypatch.setenv("LOCALAPPDATA", "/local")
    with pytest.raises(Refusal, match=r"Use /local/kortlek-data, and name it with --data"):
        places.refuse_unsafe(data_folder.named_or_default("~/kortlek-data"))


def test_a_school_in_a_synchronised_folder_is_backed_up_but_not_served(tmp_path):
    data, backup = copy_of_latest(tmp_path / "Dropbox/data"), tmp_path / "Dropbox/school.kortlek"
    before = contents_of(data)
    assert is_one_line(run(*SERVE, "--data", data), "by Dropbox", "Move the whole folder")
    assert contents_of(data) == before
    assert run("backup", backup, "--data", data) == (0, "")
    assert is_one_line(run("restore", backup, "--data", data.with_name("new")), "by Dropbox")
    assert {path.name for path in data.parent.iterdir()} == {"data", backup.name}


def test_a_backup_to_a_share_opens_no_database_there(tmp_path, mounts, monkeypatch):
    data, share, opened = copy_of_latest(tmp_path / "data"), tmp_path / "share", []
    share.mkdir()
    mounts[str(share)] = "cifs"
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda file, **more: opened.append(file) or connect(file, **more)
    )
    (data / "backups").symlink_to(share)
    backing_up.back_up(data, data / "backups/school.kortlek")
    assert opened
    assert not [file for file in opened if re.search("/share/|/backups/", str(file))]
    backup_file.unpack(share / "school.kortlek", tmp_path)
    assert data_folder.holds_a_school(tmp_path)


def test_sqlite_opens_a_path_that_names_a_server(tmp_path):
    """Linux reads //tmp/… as /tmp/…, and Windows as a share of the server `tmp`."""
    database = data_folder.database_in(copy_of_latest(tmp_path / "å #1?"))
    share = PureWindowsPath(f"/{database}")
    assert places.is_share(share)
    with closing(sqlite3.connect(data_folder.sqlite_uri(share, "immutable=1"), uri=True)) as read:
        assert read.execute("SELECT * FROM accounts_teacher").fetchall()
    assert data_folder.sqlite_uri(PureWindowsPath(r"C:\a b"), "q") == "file:///C:/a%20b?q"
