def login_label(name=None):
    if name is None:
        return "Sign in"
    return f"Signed in as {name}"
