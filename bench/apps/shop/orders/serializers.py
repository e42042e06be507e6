from rest_framework import serializers

from catalog.models import Product
from orders import checkout
from orders.models import Line, Order


class LineSerializer(serializers.ModelSerializer):
    product = serializers.SlugRelatedField(slug_field="slug", queryset=Product.objects.on_sale())
    quantity = serializers.IntegerField(min_value=1, max_value=20)

    class Meta:
        model = Line
        fields = ["product", "quantity"]


class OrderSerializer(serializers.ModelSerializer):
    lines = LineSerializer(many=True, allow_empty=False)

    class Meta:
        model = Order
        fields = ["id", "status", "coupon", "lines", "total_cents"]
        read_only_fields = ["status"]

    def create(self, validated_data):
        lines = [(line["product"], line["quantity"]) for line in validated_data.pop("lines")]
        try:
            return checkout.place_order(lines=lines, **validated_data)
        except checkout.OutOfStock as error:
            raise serializers.ValidationError({"lines": f"{error} is sold out."}) from error
