"""`deploy/nginx.conf` in a real nginx, with TLS on loopback."""

import os
import re
import shutil
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.packaging.lesson import hold_a_lesson
from tests.services import free_port
from tests.serving import ForkedServer

pytestmark = pytest.mark.sqlite
SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def self_signed(folder):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{request} {files}".split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@contextmanager
def nginx(folder, port, behind):
    site = (
        SHIPPED.read_text()
        .replace("127.0.0.1:8000", behind)
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/ssl/kortlek", str(folder))
    )
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in SCRATCH)
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            # It writes the file once it listens.
            while not (folder / "pid").exists():
                assert process.poll() is None
                time.sleep(0.05)
            yield
        finally:
            process.kill()


@pytest.mark.skipif(not NGINX and os.environ.get("CI") != "true", reason="Install nginx.")
def test_a_lesson_passes_through_the_shipped_proxy(tmp_path):
    assert NGINX, "Install nginx."
    tls, port = self_signed(tmp_path), free_port()
    with ForkedServer(tmp_path / "data", "--url", f"https://127.0.0.1:{port}") as server:
        behind = re.search(r"must lead to (\S+)", server.printed)[1]
        with nginx(tmp_path, port, behind):
            hold_a_lesson(server.printed, tls)
