from tests.other_browsers.short_lesson import go_through_a_lesson


def test_a_pupil_plays_each_game_on_an_address_that_is_no_secure_context(tab, server):
    go_through_a_lesson(tab, server)
    assert tab.driver.execute_script("return isSecureContext") is False
