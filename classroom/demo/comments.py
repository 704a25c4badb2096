"""A teacher's comments on the first sheets for parents. The rest are left to the visitor."""

from classroom.reports.models import Comment
from classroom.roster.models import SchoolClass

COMMENTS = (
    "Works steadily, and explains things well to the others at the table. Ten minutes of practice "
    "twice a week would be just right.",
    "Has begun to ask for help, which makes a real difference. We will go through the next goal "
    "together in class.",
    "Quick and eager. Writing down each step would catch most of the slips.",
)


def write(school_class: SchoolClass) -> None:
    pupils = zip(school_class.students.order_by("pk"), COMMENTS, strict=False)
    Comment.objects.bulk_create(Comment(student=pupil, text=text) for pupil, text in pupils)
