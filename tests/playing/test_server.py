"""Whom `travelkit play` answers, and how it starts and stops."""

import json
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from support.commands import COMMAND, travelkit, tree
from support.saved_games import VALE, Table

SCRIPT = "\"'></textarea><script>alert(1)</script><img src=x onerror=alert(1)>"


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


@pytest.mark.parametrize(
    "host", ["example.org", "localhost.example.org:8001", "127.0.0.1.example.org", "a b"]
)
def test_it_answers_to_no_other_name(table, host):
    for address in ("/", "/record", "/next.pdf"):
        response = table.app.test_client().get(address, environ_overrides={"HTTP_HOST": host})
        assert response.status_code in (400, 403)


@pytest.mark.parametrize(
    "origin", ["http://example.org", "http://localhost:8000", "https://localhost", "null"]
)
def test_it_takes_no_change_from_another_sites_page(table, origin):
    table.end_day()
    before, form = tree(table.folder), table.day_form(day="1", days="2")
    for address in ("/end", "/rest", "/record", "/undo", "/solo"):
        assert table.app.test_client().post(address, data=form, headers={"Origin": origin}).status_code == 403
        table.get(f"{address}?{urlencode(form)}")
    assert tree(table.folder) == before


def test_the_gms_text_stays_text(tmp_path):
    quoted = json.dumps(SCRIPT)
    region = VALE.replace("lamp oil", quoted).replace("Vale", quoted).replace("name: Thaw", f"name: {quoted}")
    table = Table(tmp_path, region=region)
    stale = table.day_form(note=SCRIPT)
    table.end_day(note=SCRIPT)
    table.correct(notes=SCRIPT, **{"tracked-torches": SCRIPT})
    pages = [table.get(), table.get("/record"), table.post("/end", stale), table.correct(409, at=SCRIPT)]
    pages.append(table.get("/say?" + urlencode({"do": "go", "to": SCRIPT})))
    table.campaign.write_text(f"campaign:\n  {quoted}: 1\n")
    pages.append(table.post("/end", stale))
    assert all("alert(1)" in page.html for page in pages)
    assert [page.words for page in pages if re.search("<script>alert|<img src=.?x", page.html)] == []
    assert not re.search(r"(?<!\\)<script>", table.journal.read_text("utf-8"))


def test_damaged_addresses_and_forms_change_nothing_and_break_nothing(table):
    days = [
        *({"now": it} for it in ("99", "1/0", "0s", "7/3s")),
        *({"said": [{"do": it}]} for it in ("go", "put", "wait", "forage", "press-on", "fly")),
        *({"said": [{"do": it, "to": ["9999"], "when": "30"}]} for it in ("go", "put", "rest")),
        {"said": [{"do": "go", "to": [""], "pace": "\0"}]},
        {"moves": {"": "?"}},
    ]
    todays = [json.dumps({"day": 1} | it) for it in days] + ["{", "[]", "[" * 5000, '"\\ud800"']
    addresses = [
        *(f"/?{urlencode({'today': it})}" for it in todays),
        *(f"/?since={it}" for it in ("-1", "x", "9" * 30, "9" * 5000)),
        *(
            f"/say?{it}"
            for it in ("do=fly", "do=put", "add=%00", "do=wait&hours=-1", "now=x", "do=go&to=%ff")
        ),
        *("/pages/../region.html", "/images/%00", "/assets/../../region.yaml", "/campaign.yaml", "/%ff"),
    ]
    before = tree(table.folder)
    assert [it for it in addresses if table.get(it).status >= 500] == []
    for address, form in (
        ("/undo", {"day": "x"}),
        ("/end", {"gone": "\0"}),
        ("/record", {"day": "9" * 5000}),
    ):
        assert table.post(address, table.day_form(**form)).status == 409
        assert table.post(address, {}).status == 409
    assert tree(table.folder) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_the_command_starts_plays_and_stops_quietly(table, stop):
    with subprocess.Popen(
        [*COMMAND, "play", "--port", "0"], cwd=table.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:  # fmt: skip
        try:
            port = int(re.search(r"Playing at http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])

            def end_day(**headers):
                connection = HTTPConnection("127.0.0.1", port, timeout=60)
                headers["Content-Type"] = "application/x-www-form-urlencoded"
                connection.request("POST", "/end", urlencode(table.day_form()), headers)
                with connection.getresponse() as response:
                    return response.status

            assert end_day(Host=f"example.org:{port}") == 403
            assert end_day(Origin=f"http://127.0.0.1:{port + 1}") == 403
            assert end_day(Origin=f"http://127.0.0.1:{port}") == 303
            if stop is signal.SIGTERM:
                refused = travelkit("play", "--port", port, cwd=table.folder, expect=1, apart=True)
                assert f"cannot use port {port}" in refused.stderr
        finally:
            server.send_signal(stop)
        assert server.communicate(timeout=60) == ("", "")
    assert (server.returncode, table.record["day"]) == (0, "2")
