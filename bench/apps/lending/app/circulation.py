from datetime import date

from app import fines
from app.models.loan import Loan
from app.settings import get_settings


class Refused(Exception):
    pass


def lend(book, member, today: date) -> Loan:
    settings = get_settings()
    if book.available == 0:
        raise Refused("No copy is on the shelf")
    if len(member.open_loans) >= settings.max_loans:
        raise Refused("Too many loans")
    return Loan(book=book, member=member, due=fines.due_date(today, settings.loan_days))


def take_back(loan: Loan, today: date) -> None:
    if loan.returned:
        raise Refused("Already returned")
    loan.returned = today
    loan.fine_cents = fines.fine(loan.due, today, get_settings().fine_cents)
