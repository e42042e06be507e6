from site_parts.footer import footer


def test_shows_the_user():
    assert footer("Ada") == "<footer>Signed in as Ada</footer>"
