from datetime import date

from app.templating import templates


def reminder(member, today: date) -> str | None:
    late = [loan for loan in member.open_loans if loan.due < today]
    if not late:
        return None
    return templates.get_template("reminder.txt").render(member=member, loans=late)
