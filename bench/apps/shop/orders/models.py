from django.conf import settings
from django.db import models

from orders import pricing


class Order(models.Model):
    class Status(models.TextChoices):
        OPEN = "open", "Being packed"
        CANCELLED = "cancelled", "Cancelled"

    customer = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="orders")
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.OPEN)
    coupon = models.CharField(max_length=12, blank=True)

    class Meta:
        ordering = ["-id"]

    @property
    def total_cents(self):
        goods = sum(line.cents for line in self.lines.all())
        goods -= pricing.discount(goods, self.coupon)
        return goods + pricing.shipping(goods, settings.FREE_SHIPPING_CENTS)


class Line(models.Model):
    order = models.ForeignKey(Order, on_delete=models.CASCADE, related_name="lines")
    product = models.ForeignKey("catalog.Product", on_delete=models.PROTECT)
    quantity = models.PositiveIntegerField(default=1)

    @property
    def cents(self):
        return self.quantity * self.product.price_cents
