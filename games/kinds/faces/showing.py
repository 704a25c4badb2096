"""A face as HTML."""

from html import escape

from games import algebra
from games.algebra import Expr, Extent
from games.kinds.faces.drawing import EM, WIDTH
from games.kinds.faces.face import Face, Picture, Sentence
from games.kinds.kind import Notation
from games.messages import Message

# A card makes itself as tall as its face, so a face asks for no more height than a fraction does.
_HEIGHT = 2.4
_SHORT_SENTENCE, _SHORT_WIDTH = 16, 5.5


def extent(face: Face) -> Extent:
    """A short sentence is narrower, and so gets larger type."""
    if isinstance(shown := face.shows, Sentence):
        texts = {k: v if isinstance(v, str) else algebra.to_text(v) for k, v in shown.gaps.items()}
        is_narrow = all(len(text) < _SHORT_WIDTH for text in texts.values())
        if is_narrow and len(shown.template % texts) <= _SHORT_SENTENCE:
            return Extent(_SHORT_WIDTH, _HEIGHT)
    return Extent(WIDTH / EM, _HEIGHT)


def to_html(face: Face, notation: Notation, *, spoken: bool) -> str:
    if isinstance(face.shows, Sentence):
        return _sentence(face.shows, notation, spoken)
    return _picture(face.shows, notation, spoken)


def _sentence(sentence: Sentence, notation: Notation, spoken: bool) -> str:
    gaps = {name: _gap(gap, notation, spoken) for name, gap in sentence.gaps.items()}
    words = escape(notation.translate(sentence.template), quote=False)
    return f'<span class="card-face in-words">{words % gaps}</span>'


def _gap(gap: Expr | str, notation: Notation, spoken: bool) -> str:
    if isinstance(gap, str):
        return escape(_localised(gap, notation))
    sign = notation.decimal_sign
    label = algebra.to_speech(gap, notation.translate, decimal_sign=sign) if spoken else None
    return algebra.to_mathml(
        gap, label=label, decimal_sign=sign, division_sign=notation.division_sign
    )


def _picture(picture: Picture, notation: Notation, spoken: bool) -> str:
    asks = _said(picture.asks, notation)
    label = f"{_said(picture.description, notation)} {asks}"
    named = f' role="img" aria-label="{label}"' if spoken else ""
    svg = picture.drawing.svg(lambda text: _localised(text, notation))
    return f'<span class="card-face"{named}><span>{asks}</span>{svg}</span>'


def _said(message: Message, notation: Notation) -> str:
    gaps = {name: _localised(str(gap), notation) for name, gap in message.gaps}
    return escape(Message(message.template, **gaps).render(notation.translate))


def _localised(numbers: str, notation: Notation) -> str:
    """Where the comma is the decimal sign, a list with decimals is parted by semicolons."""
    if notation.decimal_sign == "," and "." in numbers:
        numbers = numbers.replace(",", ";").replace(".", ",")
    return numbers.replace("-", "−")
