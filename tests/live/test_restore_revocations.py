"""What was erased or replaced stays so through a restore, and what was lost comes back."""

import shutil
from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from zipfile import ZipFile

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from classroom.accounts import pairing, password_links
from classroom.accounts.models import Teacher
from classroom.assignments import assigning
from classroom.assignments.models import Assignment
from classroom.assignments.progress import tick_lists
from classroom.checks import closing, giving
from classroom.checks.models import Check
from classroom.checks.results import Result
from classroom.joining import claims, opening
from classroom.joining.models import Claim, Joining
from classroom.play import lessons
from classroom.play.models import Evidence
from classroom.privacy import erasing, teachers
from classroom.reports.models import Comment
from classroom.revocations import mirror
from classroom.revocations.models import Revocation
from classroom.revocations.recording import record_new_key
from classroom.roster import access, codes, colleagues, enrolment
from classroom.roster.models import Invitation, SchoolClass, Student
from classroom.sso.models import Link
from classroom.storage import automatic, copying, later_changes
from classroom.storage.later_changes import upgrade
from tests.classroom.assignments.working import answer, assign
from tests.classroom.checks.taking import checked, take
from tests.live.test_data_folder import is_one_line, rows, run
from tests.released.folders import RELEASES, run_sql
from tests.tables import setup_for

pytestmark = pytest.mark.sqlite
FIRST_RELEASE = RELEASES[0] / "data"
AKE, SOLVI, MAJA, OMAR = "Åke Lindqvist", "Sølvi Bråten", "Maja-Lisa von Essen", "Omar D'Souza"
ERASE_AS_RELEASED = """
    DELETE FROM play_evidence WHERE student_id = {0};
    DELETE FROM play_tableplan_pupils WHERE student_id = {0};
    DELETE FROM privacy_arrival WHERE student_id = {0};
    DELETE FROM roster_student_classes WHERE student_id = {0};
    UPDATE play_seat SET student_id = NULL WHERE student_id = {0};
    DELETE FROM roster_student WHERE id = {0};
"""
ADD_AS_RELEASED = """
    INSERT INTO roster_student (name, listed_as, time, code_seed, code_digest)
    VALUES ('{0}', '{0}', 100, hex(randomblob(16)), hex(randomblob(16)));
    INSERT INTO roster_student_classes VALUES (NULL, last_insert_rowid(), 1);
"""


def connected(folder):
    return copying.connected(copying.scratch_sqlite(folder / "kortlek.sqlite3"))


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory, django_db_blocker):
    folder = shutil.copytree(FIRST_RELEASE, tmp_path_factory.mktemp("upgraded") / "data")
    with django_db_blocker.unblock():
        upgrade(folder / "kortlek.sqlite3")
    return folder


@pytest.fixture(scope="module")
def upgrade_once():
    """For restores, which throw away the one thing in an upgrade that depends on the time."""
    results = {}

    def remembering(file):
        if (before := file.read_bytes()) in results:
            file.write_bytes(results[before])
        else:
            upgrade(file)
            results[before] = file.read_bytes()

    return remembering


@pytest.fixture
def school(upgraded, upgrade_once, tmp_path, kortlek, settings, monkeypatch, django_db_blocker):
    names = count()
    monkeypatch.setattr(later_changes, "upgrade", upgrade_once)

    class School:
        def __init__(self, source=upgraded):
            self.folder = tmp_path / f"data-{next(names)}"
            if source:
                shutil.copytree(source, self.folder)

        @contextmanager
        def opened(self):
            settings.DATA = self.folder
            settings.SECRET_KEY = (self.folder / "secret-key").read_text().strip()
            upgrade(self.folder / "kortlek.sqlite3")
            with connected(self.folder):
                yield

        def back_up(self):
            file = tmp_path / f"backup-{next(names)}"
            assert kortlek("backup", file, "--data", self.folder)[0] == 0
            return file

        def restore(self, file):
            status, printed, errors = kortlek("restore", file, "--data", self.folder)
            assert (status, errors) == (0, "")
            return printed

        def names(self):
            with connected(self.folder):
                return set(Student.objects.values_list("name", flat=True))

        def holds(self, text):
            files = (path for path in self.folder.iterdir() if path.is_file())
            return any(text.encode() in file.read_bytes() for file in files)

    with django_db_blocker.unblock():
        yield School


def pupil(name):
    return Student.objects.get(name=name)


def let_in_by(code):
    found = access.pupil_with(codes.digest(code))
    return found and found.name


def set_password(username, password):
    teacher = Teacher.objects.get(username=username)
    teacher.set_password(password)
    teacher.save()


def scramble(file):
    file.write_text("Scrambled. " * 500)


@pytest.mark.parametrize(
    "accident",
    [
        lambda folder: run_sql(folder, ERASE_AS_RELEASED.format(3)),
        lambda folder: scramble(folder / "kortlek.sqlite3"),
        lambda folder: (folder / "kortlek.sqlite3").unlink(),
        lambda folder: scramble(folder / "revocations"),
    ],
    ids=["rows lost", "database damaged", "database gone", "mirror damaged"],
)
def test_a_restore_undoes_the_accident_and_nothing_that_was_meant(accident, school):
    here = school()
    with here.opened():
        ingrid, nine_b = Teacher.objects.get(), SchoolClass.objects.get()
        leaver, deleted = (Teacher.objects.create_user(name) for name in ("tor", "siv"))
        nine_b.teachers.add(leaver, deleted)
        Teacher.objects.filter(pk=ingrid.pk).update(trusted_colleague=leaver)
        enrolment.create_class(ingrid, "8A", ["Bo Ek"])
        for name in (SOLVI, MAJA, OMAR):
            Link.objects.create(issuer="x", account_digest=name, student=pupil(name))
        old_code, tries = pupil(SOLVI).code, pupil(MAJA).evidence.count()
    backup = here.back_up()
    with here.opened():
        pupil(AKE).replace_code()
        erasing.erase_pupil(pupil(AKE))
        erasing.erase_class(SchoolClass.objects.get(name="8A"))
        for _twice in range(2):
            pupil(SOLVI).replace_code()
        new_code = pupil(SOLVI).code
        Link.objects.filter(student=pupil(MAJA)).delete()
        colleagues.remove(nine_b, leaver)
        deleted.delete()
        ingrid.set_password("a later password")
        ingrid.save()
    accident(here.folder)

    printed = here.restore(backup)

    assert here.names() == {SOLVI, MAJA, OMAR}
    assert not any(map(here.holds, ("Lindqvist", "Bo Ek")))
    with here.opened():
        assert (let_in_by(old_code), let_in_by(new_code)) == (None, SOLVI)
        assert pupil(MAJA).evidence.count() == tries > 0
        assert Link.objects.get().student == pupil(OMAR)
        teacher = SchoolClass.objects.get().teachers.get()
        assert teacher.check_password("a later password")
        assert teacher.trusted_colleague is None
        assert not Teacher.objects.filter(username="siv").exists()
    for line in ("Pupils who stay erased: 2", "Classes that stay erased: 1", "stay replaced: 1"):
        assert line in printed


def test_assignments_checks_and_comments_come_back_but_not_an_erased_pupils(school):
    here = school()
    with here.opened():
        nine_b, three = SchoolClass.objects.get(), [pupil(one) for one in (AKE, SOLVI, MAJA)]
        lessons.end_overdue()
        assignment = assign(nine_b)
        for one in three:
            answer(one, assignment, "++-")
            Comment.objects.create(student=one, text=f"A word about number {one.pk}")
        check = checked(nine_b, dict.fromkeys(three, "+-"))
        giving.give(check, is_after=True)
        for one in three:
            take(one, "+++", hands_in=False)
    backup = here.back_up()
    with here.opened():
        erasing.erase_pupil(pupil(AKE))
        assigning.delete(assignment)
        closing.delete(check)
        Comment.objects.all().delete()

    here.restore(backup)

    assert [here.holds(f"A word about number {one.pk}") for one in three] == [False, True, True]
    with here.opened():
        [ticks] = tick_lists(Assignment.objects.in_full())
        assert (len(ticks.works), ticks.right, ticks.tries) == (3, 4, 6)
        closing.close(Check.objects.get(), at_once=True)
        assert Result(Check.objects.get()).of_class[:3] == (2, 6, 24)


def test_it_holds_through_restores_in_any_order_and_ids_given_out_again(school):
    here = school()
    oldest = here.back_up()
    with here.opened():
        anna, bo = enrolment.enrol(SchoolClass.objects.get(), ["Anna", "Bo"])
        set_password("ingrid", "the second password")
    middle = here.back_up()
    with here.opened():
        erasing.erase_pupil(bo)
        set_password("ingrid", "the third password")
    newest = here.back_up()
    here.restore(oldest)
    with here.opened():
        (cleo,) = enrolment.enrol(SchoolClass.objects.get(), ["Cleo"])
        assert cleo.pk == anna.pk
        erasing.erase_pupil(cleo)

    elsewhere = school(None)
    elsewhere.restore(newest)
    for place in (here, here, elsewhere):
        place.restore(middle)
        assert place.names() == {AKE, SOLVI, MAJA, OMAR, "Anna"}
        with place.opened():
            assert Teacher.objects.get().check_password("the third password")

    empty = school(None)
    assert "Nothing in the backup is known here" in empty.restore(middle)
    assert "Bo" in empty.names()


def test_another_schools_backup_loses_nobody_and_gets_nothing_of_this_one(school):
    here, other = school(FIRST_RELEASE), school(FIRST_RELEASE)
    run_sql(
        other.folder,
        "UPDATE roster_student SET code_seed = hex(randomblob(16)) WHERE id < 4;"
        "UPDATE accounts_teacher SET date_joined = '2026-01-01 08:00:00.123456'",
    )
    by_the_first_release = other.back_up()
    with other.opened():
        pass
    by_this_one = other.back_up()
    run_sql(here.folder, ERASE_AS_RELEASED.format(2))
    with here.opened():
        erasing.erase_class(SchoolClass.objects.get())
        set_password("ingrid", "only for this school")
        hashed = Teacher.objects.get().password
    for backup in (by_the_first_release, by_this_one):
        place = school(here.folder)
        place.restore(backup)
        assert place.names() == {AKE, SOLVI, MAJA, OMAR}
        assert hashed.encode() not in (place.folder / "kortlek.sqlite3").read_bytes()


def test_a_pupil_who_moved_on_from_an_erased_class_is_never_lost(school):
    here = school()
    without_next_class = here.back_up()
    with here.opened():
        next_class = enrolment.create_class(Teacher.objects.get(), "1A", ["Bo Ek"])
    with_next_class = here.back_up()
    with here.opened():
        enrolment.admit(next_class, [pupil(AKE)])
        erasing.erase_class(SchoolClass.objects.get(name="9B"))
        tries = Evidence.objects.count()

    for backup, only_class in ((with_next_class, "1A"), (without_next_class, "9B")):
        printed = here.restore(backup)
        assert here.names() - {"Bo Ek"} == {AKE}
        assert ("Erased classes that are back" in printed) == (only_class == "9B")
        with here.opened():
            assert pupil(AKE).classes.get() == SchoolClass.objects.get(name=only_class)
            assert SchoolClass.objects.count() == 1
            assert Evidence.objects.count() >= tries > 0


def test_a_class_that_was_handed_over_goes_to_a_teacher_who_is_newer_than_the_backup(school):
    here = school()
    backup = here.back_up()
    with here.opened():
        nine_b, ingrid = SchoolClass.objects.get(), Teacher.objects.get()
        nine_b.teachers.add(Teacher.objects.create_user("tor", password="tors password"))
        colleagues.remove(nine_b, ingrid)
    here.restore(backup)
    with here.opened():
        assert SchoolClass.objects.get().teachers.get().check_password("tors password")


def test_the_first_teacher_stays_removed_and_what_they_handed_over_is_not_lost(school):
    here = school()
    with here.opened():
        Teacher.objects.get().decks.create(title="Handed over twice")
        enrolment.create_class(Teacher.objects.get(), "8A", ["Bo Ek"])
    backup = here.back_up()
    with here.opened():
        ingrid, tor = Teacher.objects.get(), Teacher.objects.create_user("tor")
        teachers.remove(ingrid, tor)
        teachers.remove(tor, Teacher.objects.create_user("ingrid", password="a namesake"))
        # The key of this class, and of the school, was made from the first account.
        erasing.erase_class(SchoolClass.objects.get(name="9B"))
    for _twice in range(2):
        here.restore(backup)
        assert here.names() == {"Bo Ek"}
        with here.opened():
            namesake = Teacher.objects.get()
            assert namesake.check_password("a namesake")
            assert SchoolClass.objects.get().teachers.get() == namesake
            assert namesake.decks.filter(title="Handed over twice").exists()


def test_a_removed_account_from_the_first_release_leaves_no_name_or_password_behind(school):
    here, backup = school(), school(FIRST_RELEASE).back_up()
    with here.opened():
        # As the server does at its start.
        mirror.add(here.folder, Revocation.objects.all())
        ingrid = Teacher.objects.get()
        traces = ingrid.password, f'"{ingrid.username}"'
        assert all(map(here.holds, traces))
        teachers.remove(ingrid, Teacher.objects.create_user("tor"))
    assert not any(map(here.holds, traces))
    here.restore(backup)
    assert rows(here.folder, "SELECT username FROM accounts_teacher") == [("tor",)]
    assert not any(map(here.holds, traces))


def test_the_command_that_removes_a_teacher_needs_a_successor_and_upgraded_data(school, tmp_path):
    def remove(*arguments, data):
        return run("remove-teacher", *arguments, "--data", data)

    old = shutil.copytree(FIRST_RELEASE, tmp_path / "old")
    assert is_one_line(remove("ingrid", data=old), "another version")
    here = school()
    with here.opened():
        Teacher.objects.create_user("tor")
    assert is_one_line(remove("ingrid", data=here.folder), "with --to")
    assert is_one_line(remove("ingrid", "--to", "100%s", data=here.folder), "Try: ingrid, tor")
    assert remove("Ingrid", "--to", "tor", data=here.folder) == (0, "")
    assert rows(here.folder, "SELECT username FROM accounts_teacher") == [("tor",)]
    assert rows(here.folder, "SELECT count(*) FROM roster_schoolclass_teachers") == [(1,)]


def test_cards_that_a_new_secret_key_replaced_stay_replaced(school):
    here = school()
    backup = here.back_up()
    with here.opened():
        old_code = pupil(AKE).code
    (here.folder / "secret-key").write_text("a new key")
    with here.opened():
        record_new_key()
        new_code = pupil(AKE).code
    here.restore(backup)
    with here.opened():
        assert (let_in_by(old_code), let_in_by(new_code)) == (None, AKE)


@pytest.mark.parametrize("since", ["nothing", "an upgrade", "the database's loss"])
def test_what_the_first_release_erased_and_replaced_holds(since, school):
    here = school(FIRST_RELEASE)
    backup = here.back_up()
    run_sql(
        here.folder,
        ERASE_AS_RELEASED.format(4)
        + "UPDATE roster_student SET code_seed = 'later' WHERE id < 3;"
        + "UPDATE roster_student SET code_seed = 'later still' WHERE id = 2;"
        + "UPDATE accounts_teacher SET password = 'later'",
    )
    if since == "an upgrade":
        with here.opened():
            erasing.erase_pupil(pupil(SOLVI))
    elif since == "the database's loss":
        automatic.make(here.folder, "daily", automatic.today())
        scramble(here.folder / "kortlek.sqlite3")
    for _twice in range(2):
        here.restore(backup)
        assert here.names() == {AKE, MAJA} | (set() if since == "an upgrade" else {SOLVI})
        with here.opened():
            assert let_in_by(codes.from_seed("later")) == AKE
            assert Teacher.objects.get().password == "later"


def test_pupils_whom_the_first_release_lost_without_erasing_them_come_back(school):
    here = school(FIRST_RELEASE)
    backup = here.back_up()
    run_sql(here.folder, "DELETE FROM roster_student")
    here.restore(backup)
    assert here.names() == {AKE, SOLVI, MAJA, OMAR}


def test_pupils_whom_a_restore_by_the_first_release_dropped_come_back_with_their_own_codes(school):
    before, after = school(FIRST_RELEASE), school(FIRST_RELEASE)
    run_sql(before.folder, ADD_AS_RELEASED.format("Anna") + ADD_AS_RELEASED.format("Bo"))
    backup = before.back_up()
    added = "".join(map(ADD_AS_RELEASED.format, ("Cleo", "Dan")))
    run_sql(after.folder, added + ERASE_AS_RELEASED.format(6) + ERASE_AS_RELEASED.format(1))
    with after.opened():
        cleos_code = pupil("Cleo").code
    after.restore(backup)
    assert after.names() == {SOLVI, MAJA, OMAR, "Anna", "Bo"}
    with after.opened():
        assert let_in_by(cleos_code) is None


def test_backups_by_the_first_release_are_ordered_by_when_they_were_made(school):
    old = school(FIRST_RELEASE)
    older = old.back_up()
    run_sql(old.folder, ERASE_AS_RELEASED.format(4) + "UPDATE accounts_teacher SET password = 'b'")
    newer, here = old.back_up(), school(None)
    here.restore(older)
    with here.opened():
        pass
    for backup in (newer, older):
        here.restore(backup)
        with here.opened():
            assert (Teacher.objects.get().password, Student.objects.count()) == ("b", 3)


def test_a_late_backup_of_data_that_was_left_unused_counts_as_old(school):
    left, here = school(FIRST_RELEASE), school(FIRST_RELEASE)
    used = "UPDATE accounts_teacher SET last_login = '2027-01-01 08:00:00'"
    run_sql(here.folder, ERASE_AS_RELEASED.format(4) + used)
    with here.opened():
        set_password("ingrid", "a later password")
    here.restore(left.back_up())
    assert here.names() == {AKE, SOLVI, MAJA}
    with here.opened():
        assert Teacher.objects.get().check_password("a later password")


@pytest.mark.parametrize(("years_ahead", "pupils"), [(0, 0), (3, 4)])
def test_a_school_that_the_first_release_wiped_under_a_wrong_date_comes_back(
    years_ahead, pupils, school
):
    here = school(FIRST_RELEASE)
    backup = here.back_up()
    run_sql(here.folder, "".join(map(ERASE_AS_RELEASED.format, range(1, 5))))
    day = automatic.today() + timedelta(days=365 * years_ahead)
    automatic.make(here.folder, "daily", day)
    here.restore(backup)
    assert len(here.names()) == pupils


def test_no_backup_holds_a_way_in_and_none_is_revived(school, monkeypatch):
    here = school()
    with here.opened():
        teacher, browser = Teacher.objects.get(), Client()
        browser.force_login(teacher)
        invitation = colleagues.invite(teacher, None)
        token = password_links.path_for(teacher).split("/")[-2]
        secrets = [browser.session.session_key, invitation.seed, teacher.link_seed]
        lesson = lessons.start(SchoolClass.objects.first(), setup_for(deck=None), 4)
        opening.open_joining(lesson)
        claims.make(lesson.joining, lesson.school_class.students.first().pk, "a waiting browser")
        secrets += [lesson.joining.code, "a waiting browser"]
        pairing_link = pairing.new_path(teacher)
        secrets += [teacher.paired_devices.get().secret_digest]
    with ZipFile(here.back_up()) as archive:
        packed = archive.read("kortlek.sqlite3")
    assert all(map(here.holds, secrets))
    assert [secret for secret in secrets if secret.encode() in packed] == []

    with monkeypatch.context() as as_released:
        as_released.setattr("classroom.storage.logins.remove_from", lambda file: None)
        with_logins = here.back_up()
    here.restore(with_logins)
    with here.opened():
        assert not Session.objects.exists()
        assert not Invitation.objects.exists()
        assert pairing.redeem(pairing_link.partition("#")[2]) is None
        assert not Joining.objects.exists()
        assert not Claim.objects.exists()
        assert password_links.teacher_let_in_by(teacher.pk, token) is None
        password_links.path_for(teacher)
        assert password_links.teacher_let_in_by(teacher.pk, token) is None
