from site_parts.header import header


def test_shows_the_user():
    assert header("Ada") == "<header>Signed in as Ada</header>"
