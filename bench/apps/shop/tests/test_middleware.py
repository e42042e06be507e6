def test_names_the_shop(client):
    assert client.get("/health/")["X-Shop"] == "Corner Shop"


def test_adds_a_missing_slash(client):
    assert client.get("/health").status_code == 301


def test_a_closed_shop_answers_only_the_health_check(client, settings):
    settings.SHOP_CLOSED = True
    assert client.get("/").status_code == 503
    assert client.get("/health/").json() == {"status": "ok"}
