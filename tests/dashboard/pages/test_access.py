import os
import re
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.testclient import TestClient

from booth.insights.status import report_status
from booth.memory.reading import count_visitors
from dashboard.access import passes
from dashboard.access.border import host_name
from dashboard.access.gate import KIOSK_IDLE_S
from dashboard.access.guesses import WRONG_KEYS_PER_MINUTE
from dashboard.app import make_app
from dashboard.pages import ROUTERS
from tests.support.dashboard import KEY, ODILE, VISITORS

BEARER = {"Authorization": f"Bearer {KEY}"}


def age(booth, kind, seconds):
    for file in (booth.data_folder / "dashboard" / kind).iterdir():
        os.utime(file, (time.time() - seconds,) * 2)


def test_no_page_or_action_opens_without_the_key(client, demo):
    routes = [
        (method, route.path) for router in ROUTERS for route in router.routes for method in route.methods
    ]
    assert ("POST", "/visitor/forget") in routes
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        for method, path in routes:
            reply = client.request(
                method, path, params={"id": ODILE}, data={"visitor": ODILE}, headers=headers
            )
            assert (path, reply.status_code) == (path, 401)
            assert "Odile" not in reply.text
    assert count_visitors(demo.store) == VISITORS


def test_the_key_opens_pages_and_the_api_but_a_cookie_only_pages(owner):
    assert owner.get("/").status_code == 200
    assert owner.get("/v1/groups").status_code == 401
    owner.cookies.clear()
    assert owner.get("/", headers={"Accept": "text/html"}).headers["location"] == "/sign-in"
    assert "odile@example.com" in owner.get("/leads", headers=BEARER).text
    assert owner.get("/v1/groups", headers=BEARER).status_code == 200


def test_a_link_works_once_and_not_for_long(client, demo, address):
    link = passes.sign_in_link(demo, address)
    cookie = client.get(link).headers["set-cookie"]
    assert "HttpOnly" in cookie and "Max-Age" not in cookie and KEY not in cookie
    assert client.get(link).status_code == 303  # Already signed in.
    client.cookies.clear()
    assert client.get(link).status_code == 401

    link = passes.sign_in_link(demo, address)
    age(demo, "codes", passes.CODE_LIFE_S + 1)
    assert client.get(link).status_code == 401


def test_signing_out_or_changing_the_key_voids_a_copied_cookie(owner, demo):
    copied = dict(owner.cookies)

    def opens(key):
        elsewhere = TestClient(make_app(demo, key), base_url="http://127.0.0.1", cookies=copied)
        return elsewhere.get("/state").status_code == 200

    assert opens(KEY)
    assert not opens("another-key")
    owner.post("/sign-out")
    assert not opens(KEY)


def test_a_browser_left_open_on_a_running_kiosk_is_signed_out(owner, demo):
    age(demo, "sessions", KIOSK_IDLE_S + 1)
    assert owner.get("/state", headers={"Kiosk-Unattended": "1"}).status_code == 200
    report_status(demo.store, in_visit=False, faults={})
    assert owner.get("/visitors").status_code == 401
    report_status(demo.store, in_visit=False, faults={}, running=False)
    assert owner.get("/visitors").status_code == 401


def test_a_phone_stays_signed_in_and_can_sign_in_another(demo):
    # In process: the addresses are only labels, and no connection is made.
    app = make_app(demo, KEY)
    phone, second = (TestClient(app, base_url="http://192.0.2.1", client=("192.0.2.2", 1)) for _ in range(2))
    phone.post("/sign-in", data={"key": KEY})
    report_status(demo.store, in_visit=True, faults={})
    age(demo, "sessions", 3600)
    shown = phone.post("/phone").text
    assert 'src="data:image/png' in shown
    link = re.search(r"<code>(http://192\.0\.2\.1/sign-in.+?)</code>", shown)[1]
    assert "Top interests" in second.get(link).text


def test_guessing_at_the_sign_in_page_is_slowed(client):
    guesses = [
        client.post("/sign-in", data={"key": f"é{n}"}).status_code for n in range(WRONG_KEYS_PER_MINUTE + 1)
    ]
    assert guesses == [401] * WRONG_KEYS_PER_MINUTE + [429]


def test_signing_in_never_leads_to_another_site(client):
    for wanted in ("//example.com", "https://example.com", "/\\example.com", "/\t/example.com"):
        assert client.post("/sign-in", data={"key": KEY, "next": wanted}).headers["location"] == "/"


def test_another_site_cannot_write(owner, demo, address):
    for headers in (
        {"Origin": "https://example.com"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": f"{address}.example.com"},
        {"Referer": "https://example.com/"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert owner.post("/visitor/forget", data={"visitor": ODILE}, headers=headers).status_code == 403
    assert count_visitors(demo.store) == VISITORS
    assert (
        owner.post("/visitor/forget", data={"visitor": ODILE}, headers={"Origin": address}).status_code == 303
    )
    assert count_visitors(demo.store) == VISITORS - 1


@pytest.mark.parametrize("path", ["/", "/v1/groups"])
def test_only_its_own_names_are_answered(booth, path):
    client = TestClient(make_app(booth, KEY, host_names=["Booth.example.com"]), base_url="http://127.0.0.1")
    own = ["localhost:9", "[::1]:9", "booth.example.com"]
    foreign = [
        "example.com",
        "localhost.example.com",
        "example.com@localhost",
        "localhost/x",
        "192.0.2.9",
        "[",
        "",
    ]
    answered = [
        host for host in own + foreign if client.get(path, headers=BEARER | {"Host": host}).is_success
    ]
    assert answered == own


@given(st.text())
def test_a_host_name_is_always_a_part_of_the_header(header):
    name = host_name(header)
    assert name is None or name.lower() in header.lower()
