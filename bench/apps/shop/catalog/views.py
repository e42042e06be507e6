from django.shortcuts import render
from django.views.generic import DetailView, ListView

from catalog.models import Product


class ProductList(ListView):
    context_object_name = "products"
    template_name = "catalog/list.html"
    paginate_by = 4

    def get_queryset(self):
        return Product.objects.on_sale()


class ProductDetail(DetailView):
    queryset = Product.objects.on_sale()
    template_name = "catalog/detail.html"


def search(request):
    words = request.GET.get("q", "").strip()
    products = Product.objects.on_sale().filter(name__icontains=words) if words else []
    return render(request, "catalog/search.html", {"products": products, "words": words})
