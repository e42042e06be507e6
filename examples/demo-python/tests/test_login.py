from site_parts.login import login_label


def test_invites_a_guest_to_sign_in():
    assert login_label() == "Sign in"


def test_names_the_user():
    assert login_label("Ada") == "Signed in as Ada"
