"""`deploy/nginx.conf` in a real nginx, with TLS on loopback."""

import os
import re
import shutil
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from classroom.accounts import first_account, password_links
from classroom.accounts.models import Teacher
from classroom.roster import colleagues
from tests.packaging.lesson import hold_a_lesson
from tests.services import free_port
from tests.serving import ForkedServer

SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = [
    pytest.mark.sqlite,
    pytest.mark.skipif(not NGINX and os.environ.get("CI") != "true", reason="Install nginx."),
]
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def self_signed(folder):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{request} {files}".split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@contextmanager
def nginx(folder, port, behind, without=""):
    site = (
        SHIPPED.read_text()
        .replace(without, "")
        .replace("127.0.0.1:8000", behind)
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/ssl/kortlek", str(folder))
    )
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in SCRATCH)
    running = "daemon off; master_process off; pid pid; error_log errors;"
    whole = f"{running} events {{}} http {{ {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as process:
        try:
            # It writes the file once it listens.
            while not (folder / "pid").exists():
                assert process.poll() is None
                time.sleep(0.05)
            yield
        finally:
            process.kill()


def test_a_lesson_passes_through_the_shipped_proxy(tmp_path):
    assert NGINX, "Install nginx."
    tls, port = self_signed(tmp_path), free_port()
    with ForkedServer(tmp_path / "data", "--url", f"https://127.0.0.1:{port}") as server:
        behind = re.search(r"must lead to (\S+)", server.printed)[1]
        with nginx(tmp_path, port, behind):
            hold_a_lesson(server.printed, tls)


def errors_logged(folder, paths, **options):
    """With Kortlek down, for each address and for a file that its page would load."""
    tls, port = self_signed(folder), free_port()
    with (
        nginx(folder, port, f"127.0.0.1:{free_port()}", **options),
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=tls, trust_env=False) as browser,
    ):
        for path in paths:
            answer = browser.get(path)
            assert answer.status_code == 502
            browser.get("/favicon.ico", headers={"Referer": path.partition("#")[0]})
    return (folder / "errors").read_text()


def test_a_proxy_that_logs_its_errors_gets_no_links_secret(db, settings, tmp_path):
    settings.PROXIES = ["127.0.0.1"]
    links = [first_account.setup_path()]
    teacher = Teacher.objects.create_user("ingrid")
    links.append(password_links.path_for(teacher))
    links.append(colleagues.path_of(colleagues.invite(teacher, None)))
    log = errors_logged(tmp_path, links, without="error_log /dev/null;")
    for link in links:
        assert link.split("/")[1] in log
        assert max(re.split("[/#]", link), key=len) not in log


def test_the_shipped_proxy_logs_no_address(tmp_path):
    assert "hemlig" not in errors_logged(tmp_path, ["/sso/callback/?code=hemlig", "/join/hemlig/"])
