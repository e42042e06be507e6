from .header import header


def layout(content):
    return f"{header()}<main>{content}</main>"
