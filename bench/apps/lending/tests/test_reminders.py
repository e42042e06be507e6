from datetime import date

from app.circulation import lend
from app.reminders import reminder


def test_names_what_is_late(session, member, make_book):
    session.add(lend(make_book(), member, date(2024, 3, 4)))
    assert reminder(member, date(2024, 3, 25)) is None
    lines = reminder(member, date(2024, 3, 26)).splitlines()
    assert [line for line in lines if line] == ["Dear Ada,", "Frankenstein was due on 2024-03-25.", "Town Library"]
