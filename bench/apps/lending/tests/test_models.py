import pytest
from sqlalchemy.exc import IntegrityError

from app.models.author import Author
from app.models.book import Book


def test_books_of_an_author_are_sorted(make_book):
    make_book("Valperga")
    assert [book.title for book in make_book("Mathilda").author.books] == ["Mathilda", "Valperga"]


def test_books_go_with_their_author(session, make_book):
    session.delete(make_book().author)
    session.commit()
    assert session.query(Book).count() == 0


def test_an_isbn_is_unique(session, make_book):
    session.add(Book(title="Emma", isbn=make_book().isbn, author=Author(name="Jane Austen")))
    with pytest.raises(IntegrityError):
        session.commit()


def test_an_author_is_unique(session):
    session.add_all([Author(name="Homer"), Author(name="Homer")])
    with pytest.raises(IntegrityError):
        session.commit()
