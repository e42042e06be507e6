import pytest

from orders.checkout import OutOfStock, place_order
from tests.factories import ProductFactory


def test_takes_from_the_stock(customer):
    product = ProductFactory()
    order = place_order(customer, [(product, 4)])
    product.refresh_from_db()
    assert (product.stock, order.total_cents) == (6, 5000)


def test_keeps_nothing_of_a_failed_order(customer):
    with pytest.raises(OutOfStock):
        place_order(customer, [(ProductFactory(), 1), (ProductFactory(stock=0), 1)])
    assert not customer.orders.exists()


def test_sends_a_receipt(customer, mailoutbox):
    place_order(customer, [(ProductFactory(name="Tea"), 2)])
    [mail] = mailoutbox
    assert (mail.from_email, mail.to) == ("orders@shop.example", ["ada@mail.example"])
    assert [line for line in mail.body.splitlines() if line] == ["Thank you, ada.", "2 x Tea", "Total: €29.90"]
