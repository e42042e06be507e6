from orders.pricing import discount, shipping


def test_coupons_ignore_case():
    assert discount(1000, "staff") == 250


def test_an_unknown_coupon_gives_nothing():
    assert discount(1000, "guess") == 0


def test_shipping_is_free_from_a_limit():
    assert [shipping(cents, free_from=100) for cents in (99, 100)] == [490, 0]
