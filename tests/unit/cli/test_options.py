import pytest
import typer

from hearts_cli.options import server_address


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("host:1", "host:1"), ("http://host:1/", "host:1"), ("host", "host:50051"), ("[::1]:7", "[::1]:7")],
)
def test_a_server_may_be_a_pasted_url_or_lack_its_port(typed, meant):
    assert server_address(typed) == meant


@pytest.mark.parametrize("typed", ["", ":1", "host:0", "host:99999", "host:port", "a b:1"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(typer.BadParameter):
        server_address(typed)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("tls://hearts.example", "tls://hearts.example:50051"),
        ("https://hearts.example/", "tls://hearts.example:443"),
    ],
)
def test_an_address_that_asks_for_tls_keeps_it(typed, address):
    assert server_address(typed) == address
