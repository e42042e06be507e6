from django.core.mail import send_mail
from django.dispatch import receiver
from django.template.loader import render_to_string

from orders.checkout import order_placed


@receiver(order_placed)
def send_receipt(sender, order, **kwargs):
    body = render_to_string("orders/receipt.txt", {"order": order})
    send_mail("Your order", body, None, [order.customer.email])
