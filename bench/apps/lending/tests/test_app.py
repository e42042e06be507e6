from app.main import app


def test_health(client):
    response = client.get("/health")
    assert response.json() == {"status": "ok"}
    assert response.headers["X-Frame-Options"] == "DENY"


def test_the_schema_leaves_out_pages():
    schema = app.openapi()
    assert schema["info"] == {"title": "Town Library", "version": "1.2"}
    assert "/account" not in schema["paths"]
