from datetime import date
from itertools import count

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import StaticPool, create_engine
from sqlalchemy.orm import Session

from app.database import Base, get_session
from app.dependencies import get_today
from app.main import app
from app.models.author import Author
from app.models.book import Book
from app.models.member import Member


@pytest.fixture(scope="session")
def engine():
    engine = create_engine("sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False})
    Base.metadata.create_all(engine)
    yield engine
    engine.dispose()


@pytest.fixture
def session(engine):
    with Session(engine) as session:
        yield session
    with engine.begin() as connection:
        for table in reversed(Base.metadata.sorted_tables):
            connection.execute(table.delete())


@pytest.fixture
def client(session):
    app.dependency_overrides[get_session] = lambda: session
    app.dependency_overrides[get_today] = lambda: date(2024, 3, 4)
    with TestClient(app) as client:
        yield client
    del app.dependency_overrides[get_session]
    del app.dependency_overrides[get_today]


@pytest.fixture
def staff():
    return {"X-Staff-Key": "only-for-development"}


@pytest.fixture
def make_book(session):
    author, numbers = Author(name="Mary Shelley"), count()

    def make(title="Frankenstein", **columns):
        book = Book(title=title, author=author, isbn=str(next(numbers)), **columns)
        session.add(book)
        session.commit()
        return book

    return make


@pytest.fixture
def member(session):
    member = Member(name="Ada")
    session.add(member)
    session.commit()
    return member


@pytest.fixture
def card(member):
    return {"X-Card": str(member.id)}
