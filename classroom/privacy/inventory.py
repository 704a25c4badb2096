"""What the privacy page lists. A test fails on a stored field that no entry accounts for."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Entry:
    title: "StrOrPromise"
    what: "StrOrPromise"
    why: "StrOrPromise"
    kept: "StrOrPromise"
    fields: dict[str, str]
    """For each model, the names of its fields, with spaces between."""


AS_THE_PUPIL = _("Until the pupil is erased, or has not used Kortlek for the retention period.")
AS_THE_TEACHER = _("Until the account is removed.")
THE_PERIOD = _("For the retention period.")

OF_PUPILS = (
    Entry(
        _("Name and class"),
        _("The name, as shown and as in the class list, and the present and earlier classes."),
        _("So that teachers and classmates know who is playing."),
        AS_THE_PUPIL,
        {
            "roster.Student": "name listed_as classes taken_out_of earlier_classes",
            "roster.SchoolClass": "name teachers archived practice_closed uid year_began",
        },
    ),
    Entry(
        _("The teacher's adjustments"),
        _("A level, extra time, and which pupils are not seated together. No reason is stored."),
        _("To fit the cards, the timer and the tables to the pupil."),
        AS_THE_PUPIL,
        {"roster.Student": "level time", "play.KeptApart": "first second"},
    ),
    Entry(
        _("Language"),
        _("The language that the pupil has chosen, if any, and the class's."),
        _("To show the pages in that language, on any device."),
        AS_THE_PUPIL,
        {"roster.Student": "language", "roster.SchoolClass": "language"},
    ),
    Entry(
        _("Login"),
        _(
            "A random number that the login code is worked out from, a digest of the code, "
            "when the pupil was added and when they were last seen."
        ),
        _("To log the pupil in, show who is present, and know when the data is too old."),
        AS_THE_PUPIL,
        {"roster.Student": "code_seed code_digest last_seen", "privacy.Arrival": "student noted"},
    ),
    Entry(
        _("Joining without a card"),
        _(
            "The lesson's code, which name a browser picked, the number on its screen, a keyed "
            "digest of its cookies, the teacher's answer and the login that it led to. One of "
            "the cookies is for this alone, and lasts an hour at most."
        ),
        _("So that the teacher can let the right pupil in, and undo a mistake."),
        _("Until the lesson ends. No backup holds it."),
        {
            "joining.Joining": "lesson code code_ending closes",
            "joining.Claim": "lesson student browser number state decided session_key",
        },
    ),
    Entry(
        _("Linked school account"),
        _(
            "Only if a pupil or teacher links one: which provider it is at, a keyed digest of "
            "its id, and when it was linked. No name, e-mail address or identity number."
        ),
        _("To log in with the school's account."),
        _("Until it is unlinked, the code or password is replaced, or the pupil is erased."),
        {"sso.Link": "issuer account_digest student teacher made"},
    ),
    Entry(
        _("Lessons and tables"),
        _(
            "When a class played, with which settings, who sat where, when each device was "
            "last heard from, and whether a bot stood in."
        ),
        _("To run the lesson, and to go on after a lost connection."),
        THE_PERIOD,
        {
            "play.Lesson": "school_class setup table_size grouping started resumed paused "
            "length dealt play_began play_ended breaks tables_end watched ended sitting_out",
            "play.Table": "purpose lesson number setup draw ends",
            "play.TablePlan": "lesson number pupils own_setup is_set_apart table",
            "play.Seat": "match number student teacher bot_strength stand_in left heard total kept",
        },
    ),
    Entry(
        _("Class goal and teams"),
        _("How many right answers a lesson aimed for, and which team a pupil was in."),
        _("To show the goal and a race between teams on the projector, without names."),
        THE_PERIOD,
        {"play.ClassGoal": "lesson goal_json", "play.TeamMember": "lesson student team"},
    ),
    Entry(
        _("Assignments"),
        _(
            "What was set, for whom and by when, which matches were part of it, the level of "
            "each pupil's printed sheet, and whether the teacher ticked it off as done on paper."
        ),
        _("To show the pupil what to do, and the teacher who has done it."),
        _("For the retention period, or until the teacher deletes the assignment."),
        {
            "assignments.Assignment": "school_class setup wanted due is_for_everyone made",
            "assignments.Assignee": "assignment student fitted_level on_paper",
            "assignments.Round": "assignment match",
        },
    ),
    Entry(
        _("Checks"),
        _("Which checks a pupil took before and after a topic, and whether they were interrupted."),
        _("To compare what the class and the pupil could do before and after. No grade is set."),
        THE_PERIOD,
        {
            "checks.Check": "school_class setup created seed patterns_json chances_json opened "
            "watched lesson_paused is_closing",
            "checks.Sitting": "of_check is_after student match interrupted",
        },
    ),
    Entry(
        _("Matches and moves"),
        _("The cards dealt, each move with its time and any answer given, places and points."),
        _("To play, and so that pupil and teacher can go through a match afterwards."),
        THE_PERIOD,
        {
            "play.Match": "table number log_format deal_json started ended plays_on next_is_due",
            "play.Move": "match number seat token table_ms events_json stored",
            "play.Score": "seat place points",
        },
    ),
    Entry(
        _("Skills and mistakes"),
        _(
            "For each card that a pupil tried: its deck, level and skills, the answer, right or "
            "wrong, any help given, the likely mistake and the time taken. Also each day's sums."
        ),
        _("To tell which skills are secure, for reports and to pick cards. No grade is set."),
        THE_PERIOD,
        {
            "play.Evidence": "student seat move_number made day text kind right helped deck "
            "deck_kind level skills other_skills answer taken_for mistake other_mistakes took_ms",
            "play.DayOfTries": "student day summary_json",
            "play.UncountedMatch": "match",
        },
    ),
    Entry(
        _("Comment for parents"),
        _("What a teacher has written about the pupil, and when. All the pupil's teachers see it."),
        _("To print on the sheet for parents."),
        _("Until a teacher changes or removes it, and for the retention period at most."),
        {"reports.Comment": "student text written"},
    ),
)

OF_OTHERS = (
    Entry(
        _("Teachers' accounts"),
        _(
            "A username, a salted hash of the password, which colleague may help with a new one, "
            "and when the account was made and last used. The fields for full name and e-mail are "
            "left empty."
        ),
        _("To sign teachers in, and show each their own classes."),
        AS_THE_TEACHER,
        {
            "accounts.Teacher": "username password date_joined last_login is_first is_active "
            "is_staff is_superuser groups user_permissions first_name last_name email "
            "trusted_colleague link_seed"
        },
    ),
    Entry(
        _("Language and time zone"),
        _("The language and the time zone that a teacher has chosen, if any."),
        _("To show the pages in that language, with local times."),
        AS_THE_TEACHER,
        {"accounts.Teacher": "language time_zone"},
    ),
    Entry(
        _("Decks and settings"),
        _("Teachers' decks, whom they are shared with, saved settings and the retention period."),
        _("To prepare lessons."),
        _("Until the teacher deletes them. A lesson has its own copy of its deck."),
        {
            "library.TeacherDeck": "owner shared_with title listing_json deck_json previous_json "
            "revision tokens playable nonce paste_notes edited",
            "play.Setup": "game_id chosen deck_json stock sections",
            "play.Stock": "digest deck_json",
            "play.SavedPreset": "teacher name setup table_size grouping length",
            "privacy.Retention": "months",
        },
    ),
    Entry(
        _("Invitations"),
        _("Who invited a colleague, and to which class."),
        _("So that only those who are invited get an account."),
        _("Until used, and for a week at most."),
        {"roster.Invitation": "invited_by school_class seed expires"},
    ),
    Entry(
        _("Handing over"),
        _("Which classes and decks a teacher has offered to which colleague."),
        _("So that the colleague can agree to take them over."),
        _("Until answered or withdrawn, and for 90 days at most."),
        {"handover.Handover": "giver receiver class_ids with_decks expires"},
    ),
    Entry(
        _("What was erased or replaced"),
        _(
            "Random numbers that stand for pupils, classes and codes, who teaches which class, "
            "and teachers' usernames and password hashes. No pupil's or class's name."
        ),
        _("So that restoring a backup does not bring back what was erased or replaced."),
        _("As long as the school keeps the data folder."),
        {"revocations.Revocation": "school kind subject value_json version"},
    ),
    Entry(
        _("Sessions"),
        _("Which pupil or teacher a browser is logged in as, and when it was last used."),
        _("To keep them logged in from page to page."),
        _("Until logging out, and for two weeks at most. A pupil's works for four hours."),
        {"sessions.Session": "session_key session_data expire_date"},
    ),
    Entry(
        _("Paired devices"),
        _("When a teacher paired a tablet, and keyed digests that tie it to its link and account."),
        _("So that the tablet can run that day's lessons without the password."),
        _("Until the day is over. No backup has it."),
        {"accounts.PairedDevice": "teacher secret_digest password_digest paired ends"},
    ),
    Entry(
        _("Failed logins"),
        _("A keyed digest of the browser's cookie, its network address or the username tried."),
        _("To stop anyone from guessing codes and passwords."),
        _("Under half an hour."),
        {"accounts.Failure": "limit culprit expires"},
    ),
)

# Django's own lists of models and permissions, and the dates seen. They say nothing of anybody.
IMPERSONAL = {
    "auth.Group": "name permissions",
    "auth.Permission": "name content_type codename",
    "contenttypes.ContentType": "app_label model",
    "privacy.Clock": "seen latest jumped_from jumped_to agreed backed_up",
    "privacy.SetBack": "first last put_right",
}
