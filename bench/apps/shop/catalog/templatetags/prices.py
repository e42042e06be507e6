from django import template
from django.conf import settings

from catalog.money import format_cents

register = template.Library()


@register.filter
def price(cents):
    return format_cents(cents, settings.SHOP_CURRENCY)
