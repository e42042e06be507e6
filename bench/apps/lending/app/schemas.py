from datetime import date

from pydantic import BaseModel, ConfigDict, Field, field_validator

from app import isbn


class FromRow(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class BookIn(BaseModel):
    title: str = Field(min_length=1, max_length=80)
    author: str
    isbn: str
    copies: int = Field(default=1, ge=1)

    @field_validator("isbn")
    @classmethod
    def check_isbn(cls, text: str) -> str:
        digits = isbn.normalize(text)
        if not isbn.is_valid(digits):
            raise ValueError("not an ISBN")
        return digits


class AuthorOut(FromRow):
    name: str


class BookOut(FromRow):
    title: str
    author: AuthorOut
    available: int


class MemberIn(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, extra="forbid")

    name: str = Field(min_length=2)


class MemberOut(FromRow):
    id: int
    name: str
    is_active: bool


class LoanOut(FromRow):
    id: int
    due: date
    fine_cents: int
