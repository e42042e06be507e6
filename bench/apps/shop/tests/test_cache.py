from catalog.stats import products_by_category
from tests.factories import ProductFactory


def test_counts_are_cached(db, django_assert_num_queries):
    ProductFactory()
    with django_assert_num_queries(1):
        assert products_by_category() == products_by_category() == {"Pantry": 1}


def test_a_change_empties_the_cache(db):
    product = ProductFactory()
    products_by_category()
    ProductFactory()
    assert products_by_category() == {"Pantry": 2}
    product.delete()
    assert products_by_category() == {"Pantry": 1}
