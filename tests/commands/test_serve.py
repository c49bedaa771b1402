import json
import os
import re
import shutil
import subprocess
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from support.commands import COMMAND, TINY, travelkit, tree, write
from travelkit.publishing.preview import Preview
from travelkit.publishing.server import start_serving

BROKEN = TINY + "<script>regoin</script>: 1\n"


def get(port, path, host=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("GET", path, headers={"Host": host} if host else {})
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def status_when(port, wanted):
    for _ in range(1200):
        if wanted(status := json.loads(get(port, "/preview/status.json")[1])):
            return status
        time.sleep(0.05)
    pytest.fail(f"the preview stayed at {status}")


@pytest.fixture
def port(tmp_path):
    """Of a preview whose first build failed."""
    region, scratch = write(tmp_path / "fell", {"region.yaml": BROKEN}), tmp_path / "scratch"
    scratch.mkdir()
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"], cwd=region, env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE, text=True,
    ) as server:  # fmt: skip
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        finally:
            server.terminate()
    assert list(tree(region)) == ["region.yaml"]
    assert tree(scratch) == {}


def test_it_survives_mistakes_and_keeps_the_last_good_build(port, tmp_path):
    failed = status_when(port, lambda status: status["problems"])
    assert "region.yaml:11:1" in failed["problems"][0]
    assert "/preview/live.js" in get(port, "/")[1]

    write(tmp_path, {"fell/region.yaml": TINY})
    good = status_when(port, lambda status: not status["problems"])
    assert good["edition"] != failed["edition"]
    page = get(port, "/gm/fell/tables.html")
    assert "wolves" in page[1]
    assert f'data-edition="{good["edition"]}"' in page[1]

    write(tmp_path, {"fell/region.yaml": BROKEN})
    status_when(port, lambda status: status["problems"])
    assert get(port, "/gm/fell/tables.html") == page

    write(tmp_path, {"fell/region.yaml": TINY.replace("wolves", "boars")})
    status_when(port, lambda status: status["edition"] != good["edition"])
    assert "boars" in get(port, "/gm/fell/tables.html")[1]


@pytest.mark.parametrize("how", ["deleted", "moved"])
def test_a_folder_that_is_taken_away_and_put_back_is_followed_again(port, tmp_path, how):
    write(tmp_path, {"fell/region.yaml": TINY})
    status_when(port, lambda status: not status["problems"])
    if how == "deleted":
        shutil.rmtree(tmp_path / "fell")
        status_when(port, lambda status: status["problems"])
    else:
        (tmp_path / "fell").rename(tmp_path / "old")
    for animal in ("boars", "bears"):
        last = status_when(port, bool)["edition"]
        write(tmp_path, {"fell/region.yaml": TINY.replace("wolves", animal)})
        status_when(port, lambda status, last=last: status["edition"] != last)
        assert animal in get(port, "/gm/fell/tables.html")[1]


def test_it_serves_only_the_kit_and_only_under_its_own_name(port, tmp_path):
    write(tmp_path, {"fell/region.yaml": TINY})
    status_when(port, lambda status: not status["problems"])
    assert get(port, "/gm/", f"localhost:{port}")[0] == 200
    assert get(port, "/gm/", f"localhost.example.org:{port}")[0] == 403
    for path in (
        "/gm/../../../fell/region.yaml",
        "/gm/%2e%2e/.travelkit/manifest.json",
        "/gm/%00",
        "/gm/fell/kit.pdf",
    ):
        assert get(port, path)[0] == 404


def test_it_listens_on_loopback_and_a_port_in_use_is_a_plain_message(tmp_path):
    address = urlsplit(start_serving(Preview(tmp_path).app, 0))
    assert address.hostname == "127.0.0.1"
    assert "--port" in travelkit("serve", "--port", address.port, cwd=tmp_path, expect=1, apart=True).stderr
