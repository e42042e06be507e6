from .login import login_label


def footer(name=None):
    return f"<footer>{login_label(name)}</footer>"
