import pytest

from catalog.money import format_cents, parse_cents


@pytest.mark.parametrize(("cents", "text"), [(0, "$0.00"), (1205, "$12.05"), (-50, "-$0.50")])
def test_format(cents, text):
    assert format_cents(cents, "USD") == text


@pytest.mark.parametrize(("text", "cents"), [("3", 300), ("3.5", 350), (" 3.05 ", 305)])
def test_parse(text, cents):
    assert parse_cents(text) == cents


def test_no_fraction_of_a_cent():
    with pytest.raises(ValueError, match="fraction"):
        parse_cents("1.005")
