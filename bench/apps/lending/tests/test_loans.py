from datetime import date

import pytest

from app.dependencies import get_today
from app.main import app


@pytest.fixture
def borrow(client, card):
    return lambda book: client.post("/api/loans", params={"book_id": book.id}, headers=card)


def test_borrow(borrow, make_book):
    response = borrow(make_book())
    assert response.status_code == 201
    assert response.json() == {"id": 1, "due": "2024-03-25", "fine_cents": 0}


def test_the_last_copy(borrow, make_book):
    book = make_book()
    borrow(book)
    assert borrow(book).json() == {"detail": "No copy is on the shelf"}


def test_loans_have_a_limit(borrow, make_book):
    book = make_book(copies=9)
    assert [borrow(book).status_code for _ in range(3)] == [201, 201, 409]


def test_a_late_return_costs(client, card, borrow, make_book):
    url = f"/api/loans/{borrow(make_book()).json()['id']}/return"
    app.dependency_overrides[get_today] = lambda: date(2024, 3, 28)
    assert client.post(url, headers=card).json()["fine_cents"] == 60
    assert client.post(url, headers=card).status_code == 409
