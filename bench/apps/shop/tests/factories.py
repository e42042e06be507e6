import factory
from factory.django import DjangoModelFactory


class UserFactory(DjangoModelFactory):
    username = factory.Sequence(lambda n: f"user{n}")
    email = factory.LazyAttribute(lambda user: f"{user.username}@mail.example")

    class Meta:
        model = "auth.User"


class CategoryFactory(DjangoModelFactory):
    name = "Pantry"

    class Meta:
        model = "catalog.Category"
        django_get_or_create = ["name"]


class ProductFactory(DjangoModelFactory):
    category = factory.SubFactory(CategoryFactory)
    name = factory.Sequence(lambda n: f"Product {n}")
    price_cents = 1250
    stock = 10

    class Meta:
        model = "catalog.Product"


class OrderFactory(DjangoModelFactory):
    customer = factory.SubFactory(UserFactory)

    class Meta:
        model = "orders.Order"
