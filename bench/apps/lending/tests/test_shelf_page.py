def test_an_empty_shelf(client):
    page = client.get("/").text
    for text in ["The shelf is empty", "Books | Town Library", "Your account", "Closed on Sundays"]:
        assert text in page


def test_counts_copies(client, make_book):
    make_book("Mathilda")
    make_book("Valperga", copies=2)
    page = client.get("/").text
    assert "<cite>Mathilda</cite> by Mary Shelley: 1 copy" in page
    assert "<cite>Valperga</cite> by Mary Shelley: 2 copies" in page
