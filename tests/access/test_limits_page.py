"""`docs/limits.md` says what the code does."""

import re

from django.conf import settings

from classroom import jobs
from classroom.accounts import pairing, signing_in
from classroom.accounts.forms import UsernameField
from classroom.assignments import limits as assignments
from classroom.checks import giving
from classroom.handover import offers
from classroom.joining import limits as joining
from classroom.joining.opening import OPEN_FOR
from classroom.library import limits as library
from classroom.library import pasting, searching, workload
from classroom.live import answer_limit, backlog, connections, incoming
from classroom.play.dashboard import control_forms
from classroom.play.setups import presets
from classroom.play.setups.forms import PresetForm
from classroom.practice import starting
from classroom.reports.export import xlsx
from classroom.reports.parents import comments
from classroom.roster import guessing
from classroom.roster.forms import ClassNameForm
from classroom.roster.list_form import ListForm
from classroom.roster.lists import limits as lists
from classroom.roster.lists import workbook
from classroom.roster.new_year import forms as new_year
from classroom.server import http_limits, many_sockets, tuning
from classroom.sso import attempts as sso_attempts
from classroom.sso import calls, configuration
from games.algebra import limits as algebra
from games.algebra.explaining import derivation, diagnosis
from games.algebra.explaining.mistakes import attempts
from games.cards import card_text, deck, deck_file
from games.cards.making import varying
from games.cards.worksheets import lines, sheet
from games.engine.working.judging import MOST_LINES, MOST_TASKS
from games.kinds.equations import diagnosis as equations
from games.kinds.equations.reading import MAX_CASES
from games.kinds.faces.reading import LONGEST_FACE
from games.kinds.quantities import reading as quantities
from games.learning.diagnosis import LONGEST_CHECK, WORK_FOR_AN_OBSERVATION

UNITS = {"": 1, " kB": 1000, " KiB": 2**10, " MB": 2**20}


def guesses(limit):
    return [limit.failures, limit.minutes]


def length_of(form, name):
    return [form.base_fields[name].max_length]


IN_THE_CODE = {
    "Body": [http_limits.LARGEST_BODY],
    "Fields in a form or a query string": [settings.DATA_UPLOAD_MAX_NUMBER_FIELDS],
    "Open connections on Windows, idle ones included": [many_sockets.MOST_CONNECTIONS],
    "The same elsewhere, below the system's limit on open files": [tuning.OTHER_FILES],
    "A message": [incoming.LONGEST_MESSAGE],
    "A WebSocket frame, or a polling request": [incoming.LARGEST_FRAME],
    "Messages of any kind on one connection": [incoming.MESSAGES_A_SECOND, incoming.BURST],
    "The same, refused ones included": [incoming.FLOOD_A_SECOND, incoming.FLOOD_BURST],
    "Connections for each pupil or teacher": [connections.CONNECTIONS_EACH],
    "Waiting to be sent to one device": [backlog.LARGEST_BACKLOG],
    "A typed answer's preview": [incoming.LONGEST_PREVIEW],
    "Answers and wrong plays that take algebra, for each pupil or teacher": [
        answer_limit.ANSWERS_A_SECOND,
        answer_limit.BURST,
    ],
    "Cards offered to one pupil in a match": [MOST_TASKS],
    "CPU that counts as one such answer": [answer_limit.CPU_MS_AN_ANSWER],
    "Codes, by browser": guesses(guessing.BY_BROWSER),
    "Codes, by address": guesses(guessing.BY_ADDRESS),
    "Passwords, by browser": guesses(signing_in.BY_BROWSER),
    "Passwords, by username": guesses(signing_in.BY_USERNAME),
    "Passwords, by address": guesses(signing_in.BY_ADDRESS),
    "Time open after the teacher last let someone in": [OPEN_FOR.seconds // 60],
    "Wrong short codes, on the whole server": guesses(joining.SHORT_CODES),
    "Searches for a name, by browser": guesses(joining.SEARCHES),
    "Picks of a name, by browser": guesses(joining.PICKS),
    "Devices that wait under one name": [joining.CLAIMS_TO_A_NAME],
    "Time to use a pairing code": [pairing.LINK_MINUTES],
    "Devices for each teacher": [pairing.MOST_DEVICES],
    "Time to sign in at the provider, and again to type the code": [sso_attempts.MINUTES],
    "A call to the provider": [calls.SECONDS, calls.LARGEST_ANSWER],
    "Calls to the provider at once, in each process": [calls.MOST_AT_ONCE],
    "The provider's name": [configuration.LONGEST_NAME],
    "Pupils in a class": [lists.LARGEST_CLASS],
    "A pupil's name in a list": [lists.LONGEST_NAME],
    "A class's name": length_of(ClassNameForm, "name"),
    "Pupils who are regrouped at once, and new classes for them": [
        new_year.MOST_REGROUPED,
        new_year.MOST_NEW_CLASSES,
    ],
    "An offer to hand classes over waits": [offers.DAYS],
    "A username": [UsernameField().max_length],
    "A pasted list": length_of(ListForm, "names"),
    "A list's file": [lists.LARGEST_FILE],
    "A spreadsheet, unpacked": [lists.LARGEST_UNPACKED],
    "Sheets in a spreadsheet": [workbook.MOST_SHEETS],
    "Rows in a list": [lists.MOST_ROWS],
    "Columns in a list": [lists.MOST_COLUMNS],
    "Presets for each teacher": [presets.MOST_PRESETS],
    "A preset's name": length_of(PresetForm, "preset_name"),
    "Time until the tables end": [control_forms.MOST_MINUTES],
    "Practice matches that a pupil starts": [starting.MOST_IN_AN_HOUR],
    "Right answers in an assignment": [assignments.MOST_RIGHT],
    "Days from setting it to its last day, and for late work after that": [
        assignments.LONGEST_TIME.days,
        assignments.TIME_FOR_LATE_WORK.days,
    ],
    "Assignments that are not yet due, in a class": [assignments.MOST_NOT_YET_DUE],
    "Rounds of assignments that a pupil starts": [assignments.MOST_ROUNDS_IN_AN_HOUR],
    "Checks for each class": [giving.MOST_CHECKS],
    "Times that a pupil takes the same before or after check": [giving.MOST_SITTINGS],
    "Decks for each teacher": [library.MOST_DECKS],
    "A deck file": [deck_file.LARGEST_FILE],
    "A search for a deck": [searching.LONGEST_SEARCH],
    "Sections in a deck": [deck.MOST_SECTIONS],
    "Values in a deck": [deck.MOST_VALUES],
    "Forms in a deck": [deck.MOST_FORMS],
    "A title, a value or a form": [deck.LONGEST_TEXT],
    "A paste": [sheet.LONGEST_PASTE, sheet.MOST_EXERCISES],
    "A line of a paste": [lines.LONGEST_LINE],
    "Notes on pastes, for each deck": [pasting.MOST_NOTES],
    "New cards at each press of **More like these**": [varying.MOST_NEW],
    "Cards in the preview": [library.MOST_PREVIEWS],
    "The wait while another deck is worked on": [workload.SECONDS_IN_THE_QUEUE],
    "CPU for each teacher": [library.SECONDS_OF_WORK, library.WITHIN_MINUTES],
    "Exports and decks being made or waiting, in each process": [jobs.MOST_JOBS],
    "Time to make one": [jobs.LONGEST_SECONDS],
    "A comment for parents": [comments.LONGEST_COMMENT, comments.MOST_LINES],
    "Rows in a workbook": [xlsx.MOST_ROWS],
    "Numbers in a quantity": [quantities.MOST_NUMBERS],
    "Digits in its result": [quantities.MOST_DIGITS],
    "Solutions written with “or” between them": [MAX_CASES],
    "Lines of working that a page keeps for a card": [MOST_LINES],
    "Faulty lines that are tried, and those of them that are solved exactly": [
        equations.MAX_ATTEMPTS,
        equations.MAX_EXACT_CHECKS,
    ],
    "A face": [LONGEST_FACE],
    "Characters, also of an equation": [algebra.MAX_LENGTH],
    "Levels of brackets, signs, powers and fractions": [algebra.MAX_DEPTH],
    "An exponent, also after a power of a power": [algebra.MAX_EXPONENT],
    "Digits in the numerator or denominator of an exponent": [algebra.MAX_EXPONENT_DIGITS],
    "Digits in a number along the way": [algebra.MAX_DIGITS],
    "Terms in a product that is multiplied out": [algebra.MAX_TERMS],
    "Work for one comparison, in products of two terms": [algebra.MAX_WORK],
    "Work for a card": [card_text.WORK_FOR_A_CARD],
    "Work for a typed answer on its own, and for marking it": [
        2 * card_text.WORK_FOR_A_CARD,
        algebra.MAX_WORK_FOR_AN_ANSWER,
    ],
    "Work for checking, filling in or varying a deck": [algebra.MAX_WORK_FOR_A_DECK],
    "Work for a paste": [sheet.MOST_WORK],
    "A number in a check with numbers": [LONGEST_CHECK],
    "Work for the faulty results of one card": [attempts.MAX_WORK],
    "Steps in a derivation": [derivation.MAX_STEPS],
    "Faulty results that are tried": [attempts.MAX_ATTEMPTS],
    "Work for an observation": [WORK_FOR_AN_OBSERVATION],
    "Results that `slips` gives": [diagnosis.MAX_SLIPS],
}


def figures_in(cell):
    found = re.findall(r"(\d+(?:,\d{3})*)( kB| KiB| MB|)", cell)
    return [int(number.replace(",", "")) * UNITS[unit] for number, unit in found]


def test_every_figure_on_the_page_is_the_codes():
    page = (settings.PACKAGE.parent / "docs" / "limits.md").read_text("utf-8")
    limits = re.findall(r"(?m)^- ([^:\n]+):([^.\n]*)", page)
    assert len(limits) == page.count("\n- ")
    assert {what: figures_in(most) for what, most in limits} == IN_THE_CODE
