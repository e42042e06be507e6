import pytest

from catalog.serializers import ProductSerializer
from orders.serializers import LineSerializer, OrderSerializer
from tests.factories import ProductFactory


def errors_of(serializer):
    serializer.is_valid()
    return serializer.errors


def test_nothing_is_free():
    assert errors_of(ProductSerializer(data={"price_cents": 0}))["price_cents"] == ["Nothing is free."]


def test_an_order_needs_a_line():
    assert "lines" in errors_of(OrderSerializer(data={"lines": []}))


@pytest.mark.parametrize(("quantity", "is_valid"), [(0, False), (1, True), (20, True), (21, False)])
def test_quantity_has_limits(db, quantity, is_valid):
    line = {"product": ProductFactory().slug, "quantity": quantity}
    assert LineSerializer(data=line).is_valid() == is_valid
