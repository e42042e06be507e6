from .login import login_label


def header(name=None):
    return f"<header>{login_label(name)}</header>"
