from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST
from django.views.generic import ListView

from orders import checkout


class History(LoginRequiredMixin, ListView):
    context_object_name = "orders"
    template_name = "orders/history.html"

    def get_queryset(self):
        return self.request.user.orders.all()


@login_required
@require_POST
def cancel(request, pk):
    order = get_object_or_404(request.user.orders, pk=pk, status="open")
    checkout.cancel(order)
    return redirect("orders:history")
