from fastapi import APIRouter, Depends, HTTPException
from sqlalchemy import select

from app.dependencies import Config, Database, require_staff
from app.models.author import Author
from app.models.book import Book
from app.schemas import BookIn, BookOut

router = APIRouter(prefix="/books", tags=["books"])


@router.get("", response_model=list[BookOut])
def list_books(session: Database, settings: Config, page: int = 0):
    query = select(Book).order_by(Book.title).offset(page * settings.page_size).limit(settings.page_size)
    return session.scalars(query).all()


@router.get("/{book_id}", response_model=BookOut)
def read_book(book_id: int, session: Database):
    book = session.get(Book, book_id)
    if book is None:
        raise HTTPException(404, "No such book")
    return book


@router.post("", response_model=BookOut, status_code=201, dependencies=[Depends(require_staff)])
def add_book(body: BookIn, session: Database):
    author = session.scalar(select(Author).filter_by(name=body.author)) or Author(name=body.author)
    book = Book(author=author, **body.model_dump(exclude={"author"}))
    session.add(book)
    session.commit()
    return book
