from rest_framework.test import APITestCase

from tests.factories import OrderFactory, ProductFactory, UserFactory


class OrderApiTests(APITestCase):
    @classmethod
    def setUpTestData(cls):
        cls.customer = UserFactory()
        cls.tea = ProductFactory(name="Tea", stock=2)

    def setUp(self):
        self.client.force_authenticate(self.customer)

    def order(self, quantity, **more):
        return self.client.post("/api/orders/", {"lines": [{"product": "tea", "quantity": quantity}], **more})

    def test_needs_a_login(self):
        self.client.force_authenticate(None)
        self.assertEqual(self.client.get("/api/orders/").status_code, 403)

    def test_places_an_order(self):
        response = self.order(2, coupon="welcome", status="cancelled")
        self.assertEqual(response.status_code, 201)
        self.assertEqual(response.data["status"], "open")
        self.assertEqual(response.data["total_cents"], 2740)

    def test_refuses_more_than_the_stock(self):
        self.assertEqual(self.order(3).json(), {"lines": "Tea is sold out."})

    def test_lists_own_orders_newest_first(self):
        OrderFactory()
        first, second = OrderFactory.create_batch(2, customer=self.customer)
        results = self.client.get("/api/orders/").data["results"]
        self.assertEqual([order["id"] for order in results], [second.id, first.id])
