from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.response import Response

from catalog import stats
from catalog.models import Product
from catalog.permissions import IsStaffOrReadOnly
from catalog.serializers import ProductSerializer


class ProductViewSet(viewsets.ModelViewSet):
    queryset = Product.objects.on_sale()
    serializer_class = ProductSerializer
    permission_classes = [IsStaffOrReadOnly]
    lookup_field = "slug"

    @action(detail=False)
    def counts(self, request):
        return Response(stats.products_by_category())
