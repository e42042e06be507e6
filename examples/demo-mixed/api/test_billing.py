from billing import invoice


def test_charges_each_seat():
    assert invoice("team", 3) == 36
