from django.test import TestCase
from django.urls import reverse

from tests.factories import OrderFactory, ProductFactory, UserFactory


class OrderPageTests(TestCase):
    def setUp(self):
        self.customer = UserFactory(username="ada")
        self.client.force_login(self.customer)

    def test_needs_a_login(self):
        self.client.logout()
        self.assertEqual(self.client.get("/orders/").url, "/accounts/login/?next=/orders/")

    def test_no_orders(self):
        response = self.client.get(reverse("orders:history"))
        for text in ["No orders yet", "Orders of ada", "All products", "Prices include tax", "Your orders |"]:
            self.assertContains(response, text)

    def test_cancel_gives_the_stock_back(self):
        order, product = OrderFactory(customer=self.customer), ProductFactory()
        order.lines.create(product=product)
        response = self.client.post(f"/orders/{order.pk}/cancel/", follow=True)
        self.assertContains(response, "Cancelled: €17.40")
        product.refresh_from_db()
        self.assertEqual(product.stock, 11)

    def test_cancel_needs_a_post(self):
        self.assertEqual(self.client.get(reverse("orders:cancel", args=[1])).status_code, 405)
