import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.factories import ProductFactory

pytestmark = pytest.mark.django_db


def test_empty_shop(client):
    response = client.get("/")
    assertContains(response, "The shelves are empty")
    assertContains(response, "<title>Welcome | Corner Shop</title>")


def test_list_has_pages(client):
    ProductFactory.create_batch(5)
    assertContains(client.get(reverse("catalog:list")), "for €12.50", count=4)


def test_detail_warns_of_low_stock(client):
    ProductFactory(name="Honey", stock=3)
    response = client.get("/products/honey/")
    assertContains(response, "Honey in Pantry")
    assertContains(response, "Only 3 left")


def test_search(client):
    ProductFactory(name="Green tea")
    ProductFactory(name="Coffee")
    response = client.get(reverse("catalog:search"), {"q": " TEA "})
    assertContains(response, "Found 1 for TEA")
    assertContains(response, '<a href="/products/green-tea/">Green tea</a>')
    assertNotContains(response, "Coffee")
