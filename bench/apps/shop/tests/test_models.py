from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db.models import ProtectedError
from django.test import TestCase

from catalog.models import Product
from tests.factories import CategoryFactory, ProductFactory


class ProductTests(TestCase):
    def test_defaults(self):
        product = Product.objects.create(name="Oat milk", category=CategoryFactory(), price_cents=199)
        self.assertEqual((product.slug, product.stock, product.is_low), ("oat-milk", 0, False))

    def test_sorted_by_name(self):
        for name in ["Rice", "Beans"]:
            ProductFactory(name=name)
        self.assertEqual([str(product) for product in Product.objects.all()], ["Beans", "Rice"])

    def test_name_has_a_limit(self):
        with self.assertRaises(ValidationError):
            ProductFactory.build(name="x" * 61, category=CategoryFactory()).full_clean()

    def test_a_category_in_use_stays(self):
        with self.assertRaises(ProtectedError):
            ProductFactory().category.delete()

    def test_no_migration_is_missing(self):
        call_command("makemigrations", check=True, dry_run=True, verbosity=0)
