import pytest
from pydantic import ValidationError

from app.schemas import BookIn, MemberIn

EMMA = {"title": "Emma", "author": "Jane Austen", "isbn": "978-0-00-000000-2"}


def test_an_isbn_is_normalized():
    assert BookIn(**EMMA).isbn == "9780000000002"


@pytest.mark.parametrize("wrong", [{"isbn": "12"}, {"title": ""}, {"title": "x" * 81}, {"copies": 0}])
def test_a_wrong_book(wrong):
    with pytest.raises(ValidationError):
        BookIn(**EMMA | wrong)


def test_a_name_is_trimmed():
    assert MemberIn(name=" Al ").name == "Al"


def test_a_member_has_no_other_fields():
    with pytest.raises(ValidationError):
        MemberIn(name="Ada", is_active=False)
