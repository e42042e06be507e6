from django.template import Context, Template
from django.test import SimpleTestCase, override_settings


class PriceFilterTests(SimpleTestCase):
    def render(self, cents):
        return Template("{% load prices %}{{ cents|price }}").render(Context({"cents": cents}))

    def test_uses_the_currency_of_the_shop(self):
        self.assertEqual(self.render(705), "€7.05")

    @override_settings(SHOP_CURRENCY="USD")
    def test_another_currency(self):
        self.assertEqual(self.render(705), "$7.05")
