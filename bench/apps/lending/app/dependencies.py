from datetime import date
from typing import Annotated

from fastapi import Depends, Header, HTTPException
from sqlalchemy.orm import Session

from app.database import get_session
from app.models.member import Member
from app.settings import Settings, get_settings

Database = Annotated[Session, Depends(get_session)]
Config = Annotated[Settings, Depends(get_settings)]


def get_today() -> date:
    return date.today()


def require_staff(settings: Config, x_staff_key: Annotated[str, Header()] = "") -> None:
    if x_staff_key != settings.staff_key:
        raise HTTPException(403, "Staff only")


def current_member(session: Database, x_card: Annotated[int, Header()] = 0) -> Member:
    member = session.get(Member, x_card)
    if member is None or not member.is_active:
        raise HTTPException(401, "Unknown card")
    return member


Today = Annotated[date, Depends(get_today)]
CurrentMember = Annotated[Member, Depends(current_member)]
