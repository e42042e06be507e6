from site_parts.layout import layout


def test_puts_the_header_first():
    assert layout("Hi") == "<header>Sign in</header><main>Hi</main>"
