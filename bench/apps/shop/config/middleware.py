from django.conf import settings
from django.http import HttpResponse


class MaintenanceMiddleware:
    always_open = ("/health/",)

    def __init__(self, get_response):
        self.get_response = get_response

    def __call__(self, request):
        if settings.SHOP_CLOSED and request.path not in self.always_open:
            return HttpResponse("Back soon", status=503)
        return self.get_response(request)


def shop_header(get_response):
    name = settings.SHOP_NAME

    def middleware(request):
        response = get_response(request)
        response["X-Shop"] = name
        return response

    return middleware
