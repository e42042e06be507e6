from fastapi import APIRouter, HTTPException

from app import circulation
from app.dependencies import CurrentMember, Database, Today
from app.models.book import Book
from app.models.loan import Loan
from app.schemas import LoanOut

router = APIRouter(prefix="/loans", tags=["loans"])


@router.post("", response_model=LoanOut, status_code=201)
def borrow(book_id: int, member: CurrentMember, session: Database, today: Today):
    loan = circulation.lend(session.get_one(Book, book_id), member, today)
    session.add(loan)
    session.commit()
    return loan


@router.post("/{loan_id}/return", response_model=LoanOut)
def give_back(loan_id: int, member: CurrentMember, session: Database, today: Today):
    loan = session.get(Loan, loan_id)
    if loan is None or loan.member is not member:
        raise HTTPException(404, "No such loan")
    circulation.take_back(loan, today)
    session.commit()
    return loan
