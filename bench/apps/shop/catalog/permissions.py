from rest_framework.permissions import SAFE_METHODS, BasePermission


class IsStaffOrReadOnly(BasePermission):
    message = "Only staff may change the catalog."

    def has_permission(self, request, view):
        return request.method in SAFE_METHODS or request.user.is_staff
