"""Who the marking page's server answers, and the command itself."""

import os
import shlex
import socket
import subprocess
import sys
import urllib.request
from urllib.parse import urlsplit

import pytest

from quizgen.exam.reviewing.desk import Desk
from quizgen.serving.access import Access
from quizgen.serving.server import application
from tests.exam.reviewing.serving import column, serving
from tests.exam.scanning.sheets import scanned_item
from tests.support import run

OWN = {"Origin": "http://localhost"}
EMPTY = {"response": "", "points": "", "comment": ""}
STEP = {"student": "1#1", "label": "1", "shown": EMPTY, "wanted": EMPTY | {"response": "5"}}


def client_for(exam):
    access = Access()
    return application(Desk(exam), access).test_client(), f"/{access.secret}", access


def test_every_path_needs_the_secret(sheets):
    client, base, _ = client_for(sheets)
    for path in ("/", "/class", "/page.js", "/page.css", f"/{scanned_item(sheets, 1, '1').crop}"):
        with client.get(base + path) as response:
            assert response.status_code == 200
        for start in ("", base[:-1], "/é", f"/{Access().secret}"):
            refused = client.get(start + path)
            assert refused.status_code == 403 and base[1:] not in refused.text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (OWN, 200),
        ({}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://other.example", "Host": "other.example"}, 400),
        ({"Origin": "http://localhost.other.example", "Host": "localhost.other.example"}, 400),
    ],
)
def test_only_the_page_itself_can_save(typed, headers, status):
    client, base, _ = client_for(typed)
    assert client.post(f"{base}/mark", json=STEP, headers=headers).status_code == status
    assert column(typed, "1")[0] == ("5" if status == 200 else "")
    assert client.get(f"{base}/class", headers=headers).status_code == (status if headers else 200)


def test_the_ticket_for_the_browser_works_once(typed):
    client, base, access = client_for(typed)
    assert client.get(f"/{access.ticket}").location == f"{base}/"
    assert client.get(f"/{access.ticket}").status_code == 403


def test_no_file_but_this_exams_scans_is_served(sheets):
    (sheets.parent / "other.png").write_bytes(b"other")
    (sheets / "scans/link.png").symlink_to(sheets.parent / "other.png")
    client, base, _ = client_for(sheets)
    paths = ["exam.json", "scans/index.json", "scans/../../other.png", "scans/link.png", "..%2fanki/pool.js"]
    for path in (*paths, "scans/%00.png", f"scans/{'x' * 300}.png"):
        assert client.get(f"{base}/{path}").status_code in (404, 422), path


@pytest.mark.parametrize("body", [[], {}, STEP | {"wanted": {"response": 5}}, STEP | {"label": "version"}, STEP | {"student": "9"}])  # fmt: skip
def test_a_malformed_step_is_refused(typed, body):
    (client, base, _), before = client_for(typed), (typed / "responses.csv").read_bytes()
    assert client.post(f"{base}/mark", json=body, headers=OWN).status_code in (400, 409)
    assert (typed / "responses.csv").read_bytes() == before


def test_the_command_serves_on_loopback_at_its_port_until_it_is_stopped(typed):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("review", typed, "--no-browser", "--port", port)
        assert done.returncode == 1 and f"Port {port} is in use" in done.stderr
    with serving(typed, "--port", str(port)) as server:
        assert urlsplit(server.address).netloc == f"127.0.0.1:{port}"
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.address) as response:
            assert "script-src 'self';" in response.headers["Content-Security-Policy"]
        socket.create_server(("127.0.0.2", port)).close()  # fails if the server has every address
        server.terminate()
        assert server.wait() == 0 and "quizgen grade" in server.stderr.read()


def test_the_browser_is_never_given_the_secret(typed):
    browser = f"{shlex.quote(sys.executable)} -c 'import sys; print(sys.argv[1])' %s"
    command = [sys.executable, "-m", "quizgen", "review", typed]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"BROWSER": browser}
    ) as process:
        printed, given = (urlsplit(process.stdout.readline().strip()) for _ in range(2))
        process.kill()
    assert given.netloc == printed.netloc and printed.path.strip("/") not in given.path


def test_a_folder_with_no_exam_is_refused(tmp_path):
    done = run("review", tmp_path / "missing", "--no-browser")
    assert done.returncode == 1 and "There is no exam here" in done.stderr and not list(tmp_path.iterdir())
