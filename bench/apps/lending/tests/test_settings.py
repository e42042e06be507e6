from app.settings import Settings, get_settings


def test_read_once():
    assert get_settings() is get_settings()


def test_the_file_overrides_defaults():
    assert (get_settings().name, get_settings().max_loans) == ("Town Library", 2)


def test_a_variable_overrides_the_file(monkeypatch):
    monkeypatch.setenv("LENDING_MAX_LOANS", "7")
    assert Settings().max_loans == 7
