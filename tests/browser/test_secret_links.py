"""Behind a proxy, a link's secret is in no address that the browser asks for."""

from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.roster import colleagues, enrolment


def test_an_invitation_works_without_its_secret_in_any_address(device, settings):
    settings.PROXIES = ["127.0.0.1"]
    ingrid = Teacher.objects.create_user("ingrid")
    link = colleagues.path_of(colleagues.invite(ingrid, enrolment.create_class(ingrid, "9B", [])))
    path, secret = link.split("#")
    page = device("phone", path=path)
    expect(page.get_by_role("heading", name="This link does not work")).to_be_visible()

    asked = []
    page.on("request", lambda sent: asked.extend([sent.url, sent.headers.get("referer", "")]))
    page.goto(link)
    page.get_by_label("Username").fill("tor")
    for label in ("Password", "The password again"):
        page.get_by_label(label, exact=True).fill("sju sorters kakor")
    page.get_by_role("button", name="Make the account").click()
    expect(page.get_by_text("9B").first).to_be_visible()
    assert Teacher.objects.get(username="tor").classes.exists()
    assert [address for address in asked if secret in address] == []
