"""A pupil scans a card, wins a match of Algebra Eights, and goes on to one of Nine Alike."""

from classroom.play.dealing import matches
from tests.games.nine_alike.position import cards_of
from tests.live.sockets import Socket
from tests.live.test_nine_alike import NEVER_AWAY
from tests.tables import arranged, position_of, redeal, setup_for

IS_RAISED = """(([base, power]) => power.bottom < base.bottom - 2)(
  [...document.querySelector("#expression msup").children].map((it) => it.getBoundingClientRect()))
"""


def shown(selector):
    return f"document.querySelector({selector!r})?.getClientRects().length"


def go_through_a_lesson(tab, server):
    eights, pupils = arranged(hand=["2♠ x^2+x^2-x^2"], show_work="type")
    tab.open(f"/card/#{pupils[0].code.replace(' ', '')}")
    tab.until(shown("#expression msup"))
    tab.until(IS_RAISED)
    tab.until("document.scrollingElement.scrollHeight <= innerHeight")
    tab.until(f"!{shown('#result')}")
    tab.press("[data-opens=how]")
    tab.press("#how .button.small")
    tab.until(f"!{shown('#how')}")
    tab.write("#typed", "x^2")
    tab.press(".typing .button")
    tab.until(shown("#card-0 .worth math"))
    tab.press("#card-0 button")
    tab.until(shown("#result .is-triumph"))
    assert position_of(eights).result.places == (1, 2)

    setup = setup_for("nine-alike", deck=None, preset="classic", target="1")
    setup.save()
    nine = matches.open_table(setup, pupils, eights.table.lesson, 2)
    hands = cards_of(["333333332", "222222223"])
    redeal(nine, dealer=1, hands=hands, head_start=0, patience_ms=(NEVER_AWAY,) * 2)
    tab.until(f"location.pathname === '/table/{nine.pk}/' && {shown('.held')}")
    with Socket(server, nine, pupils[1]) as other:
        other.move({"do": "start"})
        assert other.move({"do": "offer", "cards": [8]}) == "accepted"
        tab.until(shown('.other[data-count="1"]'))
        tab.press('.held[value="8"]')
        tab.press('.other[data-count="1"]')
        tab.until(shown("[data-mark]"))
    tab.press("[data-do=stop]")
    tab.until(shown("#result .is-triumph"))
    assert position_of(nine).result.places == (1, 2)
