import pytest


@pytest.mark.parametrize("headers", [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}])
def test_other_sites_are_refused(page, headers):
    assert page.get("api/town.json", headers=headers).status_code == 403
    assert page.post("api/resume", json={}, headers=headers).status_code == 403
    assert page.post("api/pause", json={}, headers={"Origin": page.server.url.rstrip("/")}).is_success


def test_requests_are_small_json(page):
    assert page.post("api/whisper", json={"person": "x", "text": "x" * 20_000}).status_code == 413
    assert page.post("api/whisper", content=iter([b"{}"])).status_code == 411
    assert page.post("api/resume", data={"a": "b"}).status_code == 415


def test_only_the_page_is_served_and_under_a_strict_policy(page):
    for path in ("%2e%2e/app.py", "town/..%2f..%2fapp.py", "api/minds/99.json", "api/minds/-1.json", "docs"):
        answer = page.get(path)
        assert answer.status_code == 404 and answer.json()["error"]
    policy = page.get("town/view.js").raise_for_status().headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_bad_input_is_explained_and_changes_nothing(page):
    name = page.read("town.json")["people"][0]["name"]
    for path, body in [
        ("whisper", {"person": "Nobody", "text": "Hello"}),
        ("whisper", {"person": name, "text": " "}),
        ("talk", {"person": name, "persona": name, "text": "Hello"}),
        ("walk", {"person": name, "to": [1, 1]}),
        ("object", {"place": "Nowhere", "room": "a", "object": "b", "state": "c"}),
        ("follow", {"until": 1e300}),
        ("fork", {"at": 0}),
        ("play", {}),
    ]:
        answer = page.post(f"api/{path}", json=body)
        assert answer.status_code == 400 and answer.json()["error"]
    assert page.read("status.json")["state"] == "idle"


def test_a_shared_server_has_a_link_to_watch_and_one_to_control(visit):
    page = visit(host="127.0.0.1")
    assert {page.get(path).status_code for path in ("", "api/town.json", "?token=wrong", "?token=é")} == {401}
    assert page.get(page.server.watch_link).status_code == 303
    status = page.read("status.json")
    assert (status["control"], status["file"]) == (False, "")
    assert page.post("api/resume", json={}).status_code == 403
    page.get(page.server.control_link)
    assert page.read("status.json")["control"] and page.do("pause") == {}
