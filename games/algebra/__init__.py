"""Reads, compares and shows school algebra. The reference is docs/expressions.md."""

from games.algebra.brackets import Operator, combine
from games.algebra.comparing.counterexample import Counterexample, counterexample
from games.algebra.comparing.equivalence import check_value, equivalent
from games.algebra.comparing.simplified import is_simplified
from games.algebra.comparing.table import combination_table
from games.algebra.comparing.verdict import Verdict, judge
from games.algebra.reading.parser import parse
from games.algebra.showing.extent import Extent, extent
from games.algebra.showing.mathml import to_mathml
from games.algebra.showing.speech import to_speech
from games.algebra.showing.text import to_text
from games.algebra.tree import Expr
from games.algebra.unreadable import Unreadable

__all__ = [
    "Counterexample",
    "Expr",
    "Extent",
    "Operator",
    "Unreadable",
    "Verdict",
    "check_value",
    "combination_table",
    "combine",
    "counterexample",
    "equivalent",
    "extent",
    "is_simplified",
    "judge",
    "parse",
    "to_mathml",
    "to_speech",
    "to_text",
]
