import pytest

from app.isbn import is_valid, normalize


def test_normalize():
    assert normalize("978-0 00") == "978000"


@pytest.mark.parametrize(("isbn", "valid"), [("9780000000002", True), ("9780000000003", False), ("0", False)])
def test_check_digit(isbn, valid):
    assert is_valid(isbn) is valid
