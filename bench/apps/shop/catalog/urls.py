from django.urls import path

from catalog import views

app_name = "catalog"

urlpatterns = [
    path("", views.ProductList.as_view(), name="list"),
    path("search/", views.search, name="search"),
    path("products/<slug:slug>/", views.ProductDetail.as_view(), name="detail"),
]
