"""The skills and the rules of solving, by name."""

from games.algebra.explaining import Rule, Skill
from games.messages import gettext_noop as _

SKILLS = {
    skill.id: skill
    for skill in (
        Skill("solving-equations", _("Equations in one or two steps")),
        Skill("unknown-on-both-sides", _("The unknown on both sides")),
        Skill("equations-with-brackets", _("Equations with brackets")),
        Skill("equations-with-denominators", _("Equations with denominators")),
        Skill("quadratic-equations", _("Simple quadratic equations")),
        Skill("inequalities", _("Inequalities")),
        Skill("solving-for-y", _("Solving for y")),
    )
}

_BASIC, _BOTH, _BRACKETS, _DENOMINATORS, _QUADRATIC, _INEQUALITIES, _LINES = SKILLS

RULES = {
    rule.id: rule
    for rule in (
        Rule("add-to-both", _("Add the same to both sides"), _BASIC),
        Rule("subtract-from-both", _("Subtract the same from both sides"), _BASIC),
        Rule("add-unknown", _("Add the same term to both sides"), _BOTH),
        Rule("subtract-unknown", _("Subtract the same term from both sides"), _BOTH),
        Rule("multiply-both", _("Multiply both sides by the denominator"), _BASIC),
        Rule("divide-both", _("Divide both sides by the coefficient"), _BASIC),
        Rule("divide-and-turn", _("Divide by a negative number: turn the sign"), _INEQUALITIES),
        Rule("multiply-and-turn", _("Multiply by a negative number: turn the sign"), _INEQUALITIES),
        Rule("change-signs", _("Multiply both sides by −1"), _BASIC),
        Rule("work-out-sides", _("Work out each side"), _BASIC),
        Rule("swap-sides", _("Read it from the right"), _BASIC),
        Rule("remove-brackets", _("Remove the brackets"), _BRACKETS),
        Rule("common-multiple", _("Multiply every term by the common denominator"), _DENOMINATORS),
        Rule("cancel-denominators", _("Cancel the denominators"), _DENOMINATORS),
        Rule("no-zero-denominator", _("A denominator can't be zero"), _DENOMINATORS),
        Rule("both-roots", _("Take the square root: plus or minus"), _QUADRATIC),
        Rule("root-of-zero", _("Only zero has the square zero"), _QUADRATIC),
        Rule("no-negative-square", _("No square is negative"), _QUADRATIC),
        Rule("all-to-one-side", _("Gather all the terms on one side"), _QUADRATIC),
        Rule("take-out-unknown", _("Take out the unknown as a factor"), _QUADRATIC),
        Rule("zero-product", _("A product is zero when one of its factors is"), _QUADRATIC),
        Rule("solve-each", _("Solve each equation"), _QUADRATIC),
        Rule("complete-square", _("Complete the square"), _QUADRATIC),
        Rule("never-true", _("No number makes this true"), _BOTH),
        Rule("always-true", _("Every number makes this true"), _BOTH),
    )
}
