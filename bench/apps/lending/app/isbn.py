def normalize(text: str) -> str:
    return text.replace("-", "").replace(" ", "")


def is_valid(isbn: str) -> bool:
    if len(isbn) != 13 or not isbn.isdigit():
        return False
    total = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(isbn))
    return total % 10 == 0
