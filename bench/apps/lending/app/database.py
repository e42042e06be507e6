from functools import cache

from sqlalchemy import create_engine
from sqlalchemy.orm import DeclarativeBase, Session

from app.settings import get_settings


class Base(DeclarativeBase):
    pass


@cache
def get_engine():
    return create_engine(get_settings().database_url)


def get_session():
    with Session(get_engine()) as session:
        yield session
