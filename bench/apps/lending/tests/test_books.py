from app.main import app
from app.settings import Settings, get_settings

EMMA = {"title": "Emma", "author": "Jane Austen", "isbn": "978-0-00-000000-2"}


def test_lists_in_pages(client, make_book):
    for title in "DCBA":
        make_book(title)
    assert [book["title"] for book in client.get("/api/books").json()] == ["A", "B", "C"]


def test_the_page_size_is_a_setting(client, make_book, monkeypatch):
    monkeypatch.setitem(app.dependency_overrides, get_settings, lambda: Settings(page_size=1))
    make_book("A")
    make_book("B")
    assert [book["title"] for book in client.get("/api/books?page=1").json()] == ["B"]


def test_reads_one(client, make_book):
    book = make_book()
    assert client.get(f"/api/books/{book.id}").json()["available"] == 1
    assert client.get(f"/api/books/{book.id + 1}").json() == {"detail": "No such book"}


def test_only_staff_add(client, staff):
    assert client.post("/api/books", json=EMMA).status_code == 403
    response = client.post("/api/books", json=EMMA, headers=staff)
    assert response.status_code == 201
    assert response.json() == {"title": "Emma", "author": {"name": "Jane Austen"}, "available": 1}
