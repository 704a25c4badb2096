from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play.models import Lesson
from classroom.practice import starting, warm_up
from classroom.practice.forms import TRIES, PuzzleDoneForm
from classroom.roster.access import class_taught_by, pupil_required
from classroom.roster.locks import locked_post
from classroom.roster.models import Student
from classroom.ui.languages import say
from games.kinds.books import SKILLS
from games.messages import Refusal
from games.registry import OWN_GAMES


@require_POST
@pupil_required
def start(request: HttpRequest, pupil: Student) -> HttpResponse:
    """Without `game`, a round alone: on `skill`, or else on the pupil's weakest."""
    alone = next(game for game in OWN_GAMES.values() if game.is_solo)
    game, skill = OWN_GAMES.get(request.POST.get("game", alone.id)), request.POST.get("skill")
    if game is None or (skill and skill not in SKILLS):
        raise Http404
    try:
        return redirect("play:table", starting.start(pupil, game, skill).pk)
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
        return redirect("play:home")


@require_GET
@pupil_required
def next_puzzle(request: HttpRequest, pupil: Student) -> HttpResponse:
    form = PuzzleDoneForm(request.GET)
    if not (form.is_valid() and starting.is_open_to(pupil)):
        raise Http404
    done = form.cleaned_data
    footing = warm_up.footing_of(pupil, done["level"], done["lead"])
    lessons = Lesson.objects.filter(school_class__students=pupil, ended=None)
    deck = warm_up.deck_of(lessons.select_related("setup").first())
    last = warm_up.Progress(footing, done["number"], deck)
    progress = last.after(is_right=not done["misses"], saw_steps=done["misses"] == TRIES)
    return render(request, "practice/warm_up.html#puzzle", {"progress": progress})


@require_POST
@teacher_required
@locked_post
def allow(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    school_class.practice_closed = "close" in request.POST
    school_class.save(update_fields=["practice_closed"])
    return redirect("roster:settings", class_id)
