from django.core.cache import cache
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from catalog import stats
from catalog.models import Product


@receiver(post_save, sender=Product)
@receiver(post_delete, sender=Product)
def forget_counts(sender, **kwargs):
    cache.delete(stats.KEY)
