from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from app.database import Base


class Member(Base):
    __tablename__ = "members"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    is_active: Mapped[bool] = mapped_column(default=True)

    loans = relationship("Loan", back_populates="member")

    @validates("name")
    def capitalize(self, key, name):
        return name.title()

    @property
    def open_loans(self):
        return [loan for loan in self.loans if loan.returned is None]
