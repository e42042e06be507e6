import pytest

from tests.factories import CategoryFactory, ProductFactory, UserFactory

pytestmark = pytest.mark.django_db


def test_lists_in_pages(api):
    ProductFactory.create_batch(4)
    ProductFactory(is_active=False)
    page = api.get("/api/products/").json()
    assert (page["count"], len(page["results"])) == (4, 3)


def test_shows_one(api):
    ProductFactory(name="Green tea", stock=0)
    assert api.get("/api/products/green-tea/").json() == {
        "slug": "green-tea",
        "name": "Green tea",
        "category": "Pantry",
        "price_cents": 1250,
        "in_stock": False,
    }


def test_customers_cannot_add(api, customer):
    api.force_authenticate(customer)
    assert api.post("/api/products/", {}).json() == {"detail": "Only staff may change the catalog."}


def test_staff_can_add(api):
    CategoryFactory()
    api.force_authenticate(UserFactory(is_staff=True))
    response = api.post("/api/products/", {"name": "Jam", "slug": "x", "category": "Pantry", "price_cents": 300})
    assert (response.status_code, response.data["slug"]) == (201, "jam")


def test_counts_by_category(api):
    ProductFactory.create_batch(2)
    assert api.get("/api/products/counts/").json() == {"Pantry": 2}
