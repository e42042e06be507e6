def test_nothing_borrowed(client, card):
    page = client.get("/account", headers=card).text
    assert "<title>Ada | Town Library</title>" in page
    assert "Nothing is borrowed" in page


def test_lists_loans(client, card, make_book):
    client.post("/api/loans", params={"book_id": make_book().id}, headers=card)
    assert "Mary Shelley, due 2024-03-25" in client.get("/account", headers=card).text
