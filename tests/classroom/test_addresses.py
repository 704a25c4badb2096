"""Which of a laptop's addresses pupils are shown."""

import os
from argparse import Namespace
from types import SimpleNamespace

import ifaddr
import pytest
from django.test import Client
from django.urls import reverse

from classroom.cli.commands import serve
from classroom.network import addresses, served

BOX, VPN, CABLE, WIFI = "192.168.56.1", "10.8.0.2", "10.1.0.9", "192.168.1.23"
PUPIL = "192.168.1.77"


@pytest.fixture(autouse=True)
def adapters(settings, tmp_path, monkeypatch):
    settings.DATA, settings.LISTEN_HOST = tmp_path, "0.0.0.0"
    found = {
        "VirtualBox Host-Only Ethernet Adapter": BOX,
        "PANGP Virtual Ethernet Adapter Secure": VPN,
        "Realtek USB GbE Family Controller": CABLE,
        "Bluetooth Device (Personal Area Network)": "169.254.3.4",
        "Intel(R) Wi-Fi 6 AX201 160MHz": WIFI,
    }
    monkeypatch.setattr(
        ifaddr,
        "get_adapters",
        lambda: [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in found.items()
        ],
    )
    return found


@pytest.fixture
def shown(rf):
    def address(host="localhost", client="127.0.0.1"):
        request = rf.get("/", HTTP_HOST=host, REMOTE_ADDR=client, SERVER_NAME=host)
        return addresses.for_pupils_of(request).removeprefix("http://")

    return address


@pytest.fixture
def log_in(school_class):
    pupil = school_class.students.first()

    def at(server, client=PUPIL, host=None):
        browser = Client(SERVER_NAME=server, REMOTE_ADDR=client, HTTP_HOST=host or server)
        assert browser.post(reverse("roster:log_in"), {"code": pupil.code}).status_code == 302

    return at


def test_wifi_comes_first_and_virtual_adapters_last(shown):
    assert [one.host for one in addresses.own()] == [WIFI, CABLE, BOX, VPN]
    assert shown() == shown(BOX, client=BOX) == WIFI
    assert shown(CABLE, client=PUPIL) == CABLE


def test_the_address_that_a_pupil_came_in_by_is_preferred_and_follows_its_adapter(
    shown, log_in, adapters
):
    log_in(CABLE)
    assert shown() == shown(WIFI, client=PUPIL) == CABLE
    assert shown("kortlek.skola.example", client=PUPIL) == "kortlek.skola.example"
    adapters["Realtek USB GbE Family Controller"] = "10.1.0.10"
    assert shown() == "10.1.0.10"
    del adapters["Realtek USB GbE Family Controller"]
    assert shown() == WIFI


def test_a_header_a_wrong_code_or_the_laptop_itself_decides_nothing(shown, log_in):
    log_in(WIFI, host=VPN)
    log_in(BOX, client=BOX)
    log_in("203.0.113.5")
    Client(SERVER_NAME=VPN, REMOTE_ADDR=PUPIL).post(reverse("roster:log_in"), {"code": "AAAA AAAA"})
    assert shown() == WIFI


def test_a_teacher_chooses_among_the_laptops_own_addresses(
    as_teacher, teacher, school_class, shown, log_in
):
    owner = as_teacher(teacher)
    cards = reverse("roster:cards", args=[school_class.pk])
    page = f"{reverse('address')}?next={cards}"
    assert page in owner.get(cards).text
    assert owner.post(page, {"host": VPN}).url == cards
    log_in(CABLE)
    assert "no longer has that address" in owner.post(page, {"host": "example.org"}).text
    assert shown() == VPN
    assert f">{VPN}<" in owner.get(cards).text
    away = owner.post(f"{reverse('address')}?next=//example.org/", {"host": ""})
    assert (away.url, shown()) == (reverse("roster:classes"), CABLE)


@pytest.mark.parametrize("damaged", [b"", b"[]", b'{"port": "x"}', b'{"host": "\xff"}'])
def test_a_damaged_record_is_begun_again(tmp_path, damaged):
    (tmp_path / served.FILE).write_bytes(damaged)
    served.update(tmp_path, port=81)
    assert served.read(tmp_path) == served.Served(port=81)


def test_a_command_goes_by_what_was_served_or_says_that_it_cannot(tmp_path, monkeypatch, capsys):
    def chosen():
        monkeypatch.setattr(os, "environ", {})
        serve.choose_as_served(options := Namespace(host=None, port=None, url=None), tmp_path)
        return options.port, *map(os.environ.get, ("KORTLEK_URL", "KORTLEK_TRUST_NETWORK"))

    assert chosen() == (8000, None, None)
    served.update(tmp_path, port=81, url="http://kortlek.example", trusts_network=True)
    assert chosen() == (81, "http://kortlek.example", "1")
    assert capsys.readouterr().err == ""
    (tmp_path / served.FILE).write_text('{"port": "81"}')
    assert chosen() == (8000, None, None)
    assert "served.json cannot be read" in capsys.readouterr().err
