import json

from engram import PreExtractedInput, PreExtractedItem

from dashboard.access.guesses import WRONG_KEYS_PER_MINUTE
from dashboard.engram_api.gate import MAX_BODY_BYTES
from tests.support.erasure import files_holding
from tests.support.locking import locked

JSON = {"Content-Type": "application/json"}
STRING = {"string": {"content": ["I work at Acme."]}}


def test_listing_stops_at_100_and_says_how_many_there_are(http, client):
    client.memories.add(
        PreExtractedInput([PreExtractedItem(str(n), "Notes") for n in range(101)]), user_id="ana"
    )
    listed = http.post("/memories/list", json={"user_id": "ana", "limit": None}).json()
    assert (len(listed["memories"]), listed["total"], listed["memories"][0]["content"]) == (100, 101, "100")
    assert http.post("/memories/list", json={"user_id": "ben"}).json() == {"memories": [], "total": 0}


def test_groups_name_the_starter_topic_and_those_in_use(http, add):
    run = add(PreExtractedInput([PreExtractedItem("x", "Trips")]), group="travel")
    default, travel = http.get("/groups").json()["groups"]
    assert (default["name"], default["topics"][0]["topic_name"]) == ("default", "UserKnowledge")
    assert (travel["group_id"], [topic["topic_name"] for topic in travel["topics"]]) == (
        run.group_id,
        ["Trips"],
    )


def test_every_route_checks_the_key_before_anything_else(http):
    assert http.get("/auth/verify").status_code == 204
    for key in ("", "Bearer", "Bearer wrong", "Bearer é".encode()):
        for route in ("POST /memories", "POST /recall", "GET /groups", "DELETE /memories/1", "GET /nowhere"):
            response = http.request(*route.split(), headers={"Authorization": key}, content="{")
            assert (response.status_code, "key" in response.json()["detail"]) == (401, True)


def test_a_malformed_request_gets_a_4xx_that_names_the_fault_and_stores_nothing(http, run_kiosk):
    item = {"content": "x", "topic": "t"}
    adds = {
        "input: Field required": {},
        "exactly one": {"input": STRING | {"pre_extracted": {"items": [item]}}},
        "must not be empty": {"input": {"string": {"content": ["fine", " "]}}},
        "at most 50000": {"input": {"string": {"content": ["x" * 50_001]}}},
        "at most 2000": {"input": {"pre_extracted": {"items": [item] * 2001}}},
        "role": {"input": {"conversation": {"messages": [{"role": "wizard"}]}}},
        "created_at": {"input": {"string": {"content": ["x"], "created_at": "soon"}}},
        "unicode": {"input": {"string": {"content": ["\ud800"]}}},
        "properties": {"input": STRING, "properties": {"a": {"b": 1}}},
        "not a user id": {"input": STRING, "user_id": "a\0b"},
    }
    searches = {
        "query must not be empty": {"query": " "},
        "retrieval_type": {"query": "x", "retrieval_config": {"retrieval_type": "psychic"}},
        "limit": {"query": "x", "retrieval_config": {"limit": -1}},
    }
    for route, cases in (("/memories", adds), ("/memories/search", searches)):
        for fault, body in cases.items():
            response = http.post(route, content=json.dumps({"user_id": "ana"} | body), headers=JSON)
            assert response.status_code in (400, 422)
            assert fault in response.json()["detail"]
    for junk in (b"{", b"[]", b"\xff\xfe", b"[" * 100_000):
        response = http.post("/memories", content=junk, headers=JSON)
        assert (response.status_code // 100, bool(response.json()["detail"])) == (4, True)
    assert run_kiosk("visitors", "--json").stdout.strip() == "[]"


def test_an_oversized_body_is_refused_whether_or_not_it_declares_its_length(http):
    body = b" " * (MAX_BODY_BYTES + 1)
    for content in (body, iter([body])):
        response = http.post("/memories", content=content, headers=JSON)
        assert (response.status_code, "4 MiB" in response.json()["detail"]) == (413, True)


def test_unknown_routes_and_ids_answer_in_the_api_s_own_format(http):
    for route, status in ("GET /nowhere", 404), ("GET /runs/none", 404), ("PUT /memories", 405):
        response = http.request(*route.split())
        assert response.json()["status"] == response.status_code == status
        assert response.json()["detail"]


def test_the_plugin_s_routes_recall_and_erase_raw_turns(http, add, home):
    run = add([{"role": "user", "content": "Quorvex was down again."}])
    add([{"role": "user", "content": "Zintrop was slow."}])

    def recall(**body):
        return http.post("/recall", json=body)

    assert recall(query="zintrop", user_id="ben").json() == {"hits": []}
    assert recall(query="zintrop").status_code == 400
    turn = recall(query="zintrop", everyone=True).json()["hits"][0]
    assert turn["id"] == recall(query="zintrop", user_id="ana").json()["hits"][0]["id"]
    for route in (f"/turns/{turn['id']}", f"/runs/{run.run_id}"):
        assert http.delete(route, params={"user_id": "ben"}).status_code == 404
        assert http.delete(route, params={"user_id": "ana"}).status_code == 204
    assert files_holding(home, "quorvex") == files_holding(home, "zintrop") == []


def test_guessing_is_stopped_here_and_at_the_pages_but_one_stale_key_locks_nobody_out(http, server):
    def status(key, url="/auth/verify"):
        return http.get(url, headers={"Authorization": f"Bearer {key}"}).status_code

    assert {status("stale") for _ in range(2 * WRONG_KEYS_PER_MINUTE)} == {401}
    assert status(server["api_key"]) == 204
    assert {status(f"guess-{n}") for n in range(WRONG_KEYS_PER_MINUTE - 1)} == {401}
    refusal = http.get("/auth/verify")
    assert (refusal.json()["status"], refusal.headers["Retry-After"]) == (429, "60")
    assert status("another", server["base_url"]) == 429


def test_a_locked_store_is_not_the_client_s_fault(http, booth):
    with locked(booth.store.path):
        assert http.post("/memories", json={"user_id": "ana", "input": STRING}).status_code == 503
