from django.urls import include, path
from rest_framework.routers import SimpleRouter

from catalog.api import ProductViewSet
from config import views
from orders.api import OrderViewSet

router = SimpleRouter()
router.register("products", ProductViewSet, basename="product")
router.register("orders", OrderViewSet, basename="order")

urlpatterns = [
    path("", include("catalog.urls")),
    path("orders/", include("orders.urls")),
    path("api/", include(router.urls)),
    path("health/", views.health, name="health"),
]
