from rest_framework import serializers

from catalog.models import Category, Product


class ProductSerializer(serializers.ModelSerializer):
    category = serializers.SlugRelatedField(slug_field="name", queryset=Category.objects.all())
    in_stock = serializers.SerializerMethodField()

    class Meta:
        model = Product
        fields = ["slug", "name", "category", "price_cents", "in_stock"]
        read_only_fields = ["slug"]

    def get_in_stock(self, product):
        return product.stock > 0

    def validate_price_cents(self, cents):
        if cents == 0:
            raise serializers.ValidationError("Nothing is free.")
        return cents
