def test_only_staff_add(client, staff):
    assert client.post("/api/members", json={"name": "grace"}).status_code == 403
    response = client.post("/api/members", json={"name": "grace"}, headers=staff)
    assert (response.status_code, response.json()) == (201, {"id": 1, "name": "Grace", "is_active": True})


def test_own_card(client, card):
    assert client.get("/api/members/me", headers=card).json()["name"] == "Ada"


def test_a_blocked_card(client, card, member):
    member.is_active = False
    assert client.get("/api/members/me", headers=card).status_code == 401
