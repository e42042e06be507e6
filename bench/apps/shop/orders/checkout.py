from django.db import transaction
from django.dispatch import Signal

from orders.models import Order

order_placed = Signal()


class OutOfStock(Exception):
    pass


@transaction.atomic
def place_order(customer, lines, coupon=""):
    order = Order.objects.create(customer=customer, coupon=coupon)
    for product, quantity in lines:
        if product.stock < quantity:
            raise OutOfStock(product.name)
        product.stock -= quantity
        product.save()
        order.lines.create(product=product, quantity=quantity)
    order_placed.send(Order, order=order)
    return order


def cancel(order):
    for line in order.lines.all():
        line.product.stock += line.quantity
        line.product.save()
    order.status = Order.Status.CANCELLED
    order.save()
