from datetime import date

import pytest

from app.fines import due_date, fine


def test_nothing_is_due_on_a_sunday():
    assert due_date(date(2024, 3, 4), 5) == date(2024, 3, 9)
    assert due_date(date(2024, 3, 4), 6) == date(2024, 3, 11)


@pytest.mark.parametrize(("day", "cents"), [(1, 0), (5, 0), (7, 200), (31, 1000)])
def test_fine(day, cents):
    assert fine(date(2024, 3, 5), date(2024, 3, day), 100) == cents
