from django.core.cache import cache
from django.db.models import Count

from catalog.models import Category

KEY = "catalog:counts"


def products_by_category():
    counts = cache.get(KEY)
    if counts is None:
        counts = dict(Category.objects.annotate(size=Count("products")).values_list("name", "size"))
        cache.set(KEY, counts, 300)
    return counts
