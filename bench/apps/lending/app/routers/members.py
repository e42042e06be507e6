from fastapi import APIRouter, Depends

from app.dependencies import CurrentMember, Database, require_staff
from app.models.member import Member
from app.schemas import MemberIn, MemberOut

router = APIRouter(prefix="/members", tags=["members"])


@router.post("", response_model=MemberOut, status_code=201, dependencies=[Depends(require_staff)])
def add_member(body: MemberIn, session: Database):
    member = Member(name=body.name)
    session.add(member)
    session.commit()
    return member


@router.get("/me", response_model=MemberOut)
def read_own_card(member: CurrentMember):
    return member
