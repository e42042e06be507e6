from django.urls import path

from orders import views

app_name = "orders"

urlpatterns = [
    path("", views.History.as_view(), name="history"),
    path("<int:pk>/cancel/", views.cancel, name="cancel"),
]
