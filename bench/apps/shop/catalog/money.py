SYMBOLS = {"EUR": "€", "USD": "$"}


def format_cents(cents, currency):
    whole, fraction = divmod(abs(cents), 100)
    sign = "-" if cents < 0 else ""
    return f"{sign}{SYMBOLS[currency]}{whole}.{fraction:02d}"


def parse_cents(text):
    whole, _, fraction = text.strip().partition(".")
    if len(fraction) > 2:
        raise ValueError(f"{text} has a fraction of a cent")
    return int(whole) * 100 + int(fraction.ljust(2, "0"))
