from urllib.parse import quote, unquote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st
from psycopg.conninfo import conninfo_to_dict

from hearts_runtime.urls import database_url_from, nats_urls_from


def passwords_read_from(written):
    database = conninfo_to_dict(
        database_url_from(f"postgresql://me:{written}@a:1,b:2/hearts?sslmode=require")
    )
    assert (database["host"], database["dbname"], database["sslmode"]) == ("a,b", "hearts", "require")
    nodes = list(map(urlsplit, nats_urls_from(f"nats://me:{written}@a:1, nats://me:{written}@b:2")))
    assert [node.hostname for node in nodes] == ["a", "b"]
    return {database["password"], *(unquote(node.password) for node in nodes)}


@pytest.mark.parametrize(
    "password", ["hun@ter", "12/hunter", "%hunter", "100%", "a:b,c", "why?", "#1", "şifre x"]
)
def test_a_password_is_read_as_it_was_pasted(password):
    assert passwords_read_from(password) == {password}


@given(st.text(st.characters(codec="utf-8", min_codepoint=1), min_size=1))
def test_any_password_is_read_when_it_is_encoded(password):
    assert passwords_read_from(quote(password, safe="")) == {password}
