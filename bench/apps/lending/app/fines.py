from datetime import date, timedelta

MAX_FINE_CENTS = 1000
SUNDAY = 6


def due_date(start: date, days: int) -> date:
    due = start + timedelta(days=days)
    if due.weekday() == SUNDAY:
        due += timedelta(days=1)
    return due


def fine(due: date, returned: date, cents_a_day: int) -> int:
    late = max(0, (returned - due).days)
    return min(late * cents_a_day, MAX_FINE_CENTS)
