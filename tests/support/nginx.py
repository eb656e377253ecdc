"""A real nginx ($NGINX, or the one on PATH), with TLS and a sub-path, on the hosting manual's configuration.

with behind_nginx(tmp_path) as site:
    site.public_url   # https://party.test:PORT/topchrono/, for Chromium (ignore_https_errors=True)
    site.url          # the same on 127.0.0.1, for Python: `site.ask(…)`, `Client(site, code, ssl=site.tls)`
    site.servers[0]   # the Topchrono behind it
"""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx
import trustme

from tests.support.chromium import HOST
from tests.support.hosting import block, free_port, wait_until
from tests.support.server import Server

# What a distribution's nginx.conf provides, kept inside the test's folder. One process, so that it runs
# as the test's own user and a kill leaves no worker behind.
_FRAME = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {site}
}}
"""


@dataclass
class Site:
    port: int
    tls: ssl.SSLContext
    servers: list

    @property
    def public_url(self):
        return f"https://{HOST}:{self.port}/topchrono/"

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}/topchrono/"

    def http(self, source="127.0.0.1"):
        """An HTTP client that calls from this loopback address."""
        transport = httpx.HTTPTransport(verify=self.tls, local_address=source)
        return httpx.Client(base_url=self.url, transport=transport, timeout=60, trust_env=False)

    def ask(self, path, body=None):
        with self.http() as client:
            response = client.request("GET" if body is None else "POST", path, json=body)
        return response.status_code, response.json()


def _configuration(folder, site):
    """Only what each site has to fill in is changed."""
    text = block("# /etc/nginx/")
    for theirs, ours in {
        "listen 443 ": f"listen 127.0.0.1:{site.port} ",
        "/etc/ssl/games.example.org": str(folder / "site"),
        "games.example.org": HOST,
        "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{server.port};" for server in site.servers),
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return _FRAME.format(site=text)


def _certify(folder):
    authority, tls = trustme.CA(), ssl.create_default_context()
    certificate = authority.issue_cert(HOST, "127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "site.crt")
    certificate.private_key_pem.write_to_path(folder / "site.key")
    authority.configure_trust(tls)
    return tls


@contextmanager
def behind_nginx(folder, *flags, processes=1):
    """`flags` go to `topchrono serve`. Several processes need `--redis` among them."""
    program = os.environ.get("NGINX") or shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "These tests need nginx on PATH, or its path in NGINX."
    site = Site(free_port(), _certify(folder), [])
    with ExitStack() as stack:
        for _ in range(processes):
            server = Server(folder / "data", "--public-url", site.public_url, *flags)
            site.servers.append(stack.enter_context(server))
        (folder / "nginx.conf").write_text(_configuration(folder, site))
        nginx = subprocess.Popen([program, "-p", f"{folder}/", "-c", "nginx.conf", "-e", "stderr"])
        stack.callback(nginx.wait)
        stack.callback(nginx.kill)

        def listens():
            assert nginx.poll() is None, "nginx refused its configuration"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", site.port)) == 0

        wait_until(listens)
        yield site
