from fastapi import APIRouter, Request
from sqlalchemy import select

from app.dependencies import CurrentMember, Database
from app.models.book import Book
from app.templating import templates

router = APIRouter(include_in_schema=False)


@router.get("/")
def shelf(request: Request, session: Database):
    books = session.scalars(select(Book).order_by(Book.title)).all()
    return templates.TemplateResponse(request, "shelf.html", {"books": books})


@router.get("/account")
def account(request: Request, member: CurrentMember):
    return templates.TemplateResponse(request, "account.html", {"member": member})
