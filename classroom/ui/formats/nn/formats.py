from classroom.ui.formats.nb.formats import *  # noqa: F403
