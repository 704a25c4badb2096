"""How often a check finds a change, with and without one. `python -m tests.games.check.simulation`

Each answer is right with a chance that depends on the pupil, the skill, the card and the day.
A pupil gets through so many cards, at a pace that also differs from day to day.
"""

from collections import Counter
from math import exp
from random import Random

from games.check import comparing
from games.check.chance import Change
from games.check.comparing import CHANGED, Outcome, Pair

PUPILS, CARDS, SKILLS = 25, 12, 6
# Standard deviations, in log-odds.
OF_PUPILS, OF_SKILLS, OF_CARDS, OF_DAYS = 1.2, 0.6, 0.5, 0.4
# Each skill has its mistake, which gives this share of the wrong answers.
TYPICAL = 0.5


def pairs_of(gain, chance):
    skills = [chance.gauss(0, OF_SKILLS) for _ in range(SKILLS)]

    def paper(ability, order, pace):
        day, reached = chance.gauss(0, OF_DAYS), pace + chance.gauss(0, 1.5)
        for place, skill in enumerate(order):
            odds = ability + day + skills[skill] + chance.gauss(0, OF_CARDS)
            name, right = str(skill), chance.random() < 1 / (1 + exp(-odds))
            made = (name,) * (not right and chance.random() < TYPICAL)
            answered = Outcome((name,), True, right, made, frozenset([name]))
            yield answered if place < reached else Outcome((name,), False, False)

    pairs = []
    for _ in range(PUPILS):
        ability, pace = chance.gauss(0, OF_PUPILS), chance.gauss(CARDS, 2)
        order = chance.sample([card % SKILLS for card in range(CARDS)], CARDS)
        pairs.append(Pair(*([*paper(ability + more, order, pace)] for more in (0, gain))))
    return pairs


def measure(gain, classes, seed=0):
    """Shares of the classes, skills, pupils and mistakes for which a change is reported."""
    chance, found, counted = Random(seed), Counter(), Counter()

    def note(name, shares):
        shares = list(shares)
        found[name] += sum(shares)
        counted[name] += len(shares)

    def changed(differences):
        return [one.change is not Change.TOO_SMALL for one in differences]

    for _ in range(classes):
        pairs = pairs_of(gain, chance)
        whole, skills = comparing.of_class(pairs), changed(comparing.of_skills(pairs).values())
        note("rise", [(whole.after - whole.before) / whole.cards])
        note("class", changed([whole]))
        note("skill", skills)
        note("any skill", [any(skills)])
        note("pupil", changed(map(comparing.of_pupil, pairs)))
        fates = (one.fate for one in comparing.of_mistakes(pairs))
        note("mistake", (one in CHANGED for one in fates))
    return {name: found[name] / counted[name] for name in counted}


if __name__ == "__main__":
    for gain in (0, 0.6, 1.25, 2.1):
        print({name: f"{share:.1%}" for name, share in measure(gain, 200).items()})
