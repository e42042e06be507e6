COUPONS = {"WELCOME": 10, "STAFF": 25}
SHIPPING_CENTS = 490


def discount(cents, coupon):
    percent = COUPONS.get(coupon.upper(), 0)
    return cents * percent // 100


def shipping(cents, free_from):
    if cents >= free_from:
        return 0
    return SHIPPING_CENTS
