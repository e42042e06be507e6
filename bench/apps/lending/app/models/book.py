from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.database import Base


class Book(Base):
    __tablename__ = "books"

    id: Mapped[int] = mapped_column(primary_key=True)
    author_id: Mapped[int] = mapped_column(ForeignKey("authors.id"))
    title: Mapped[str]
    isbn: Mapped[str] = mapped_column(unique=True)
    copies: Mapped[int] = mapped_column(default=1)

    author = relationship("Author", back_populates="books")
    loans = relationship("Loan", back_populates="book")

    @property
    def available(self) -> int:
        return self.copies - sum(loan.returned is None for loan in self.loans)
