import re

import pytest

from tests.school.bad_input import bad_requests
from tests.serving import HOST_KEY

LIBRARY_WORDS = re.compile(
    r"Input should|Field required|should have at|constrained-|Expecting|constraint|Value error"
    r"|\b(int|float|str|list|dict|literal|tuple|function-\w+)[\[(]|NoneType|\w+Error\b|object at 0x"
    r"|object (has|is)|not supported between|unhashable|invalid literal|\{'"
)


def test_every_refusal_is_a_short_sentence_of_ours_with_a_code(own_server):
    refusals = {}
    for where, send in bad_requests(own_server, ["é" * 3000, -1, [[]]]):
        if (reply := send()).is_error:
            assert reply.status_code < 500, where
            assert re.fullmatch("[a-z_]+", reply.json()["code"]), where
            refusals[reply.json()["detail"]] = where
    assert len(refusals) > 150
    assert {
        w: d[:200] for d, w in refusals.items() if LIBRARY_WORDS.search(d) or len(d) > 400
    } == {}


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ({"rounds": 0}, "“rounds” must be at least 1."),
        ({"rounds": [2, 5000]}, "“rounds.1” must be at most 1000."),
        ({"rounds": "many"}, "“rounds” must be a whole number."),
        ({"advance": "soon"}, "“advance” must be one of these: auto, host."),
        ([], "“body” must be a JSON object."),
    ],
)
def test_a_bad_field_is_named_with_what_it_should_be(server, body, sentence):
    reply = server.post("/api/lessons", body, HOST_KEY)
    assert reply.json() == {"detail": sentence, "code": "invalid_field"}


@pytest.mark.parametrize("path", ["/api/lessons", "/api/library/plan"])
@pytest.mark.parametrize("sent", [{"json": [1]}, {"data": {"title": "3B"}}])
def test_a_body_that_is_no_object_is_not_said_to_lack_a_field(server, path, sent):
    reply = server.request("POST", path, HOST_KEY, **sent)
    assert reply.json()["detail"] == "“body” must be a JSON object."


@pytest.mark.parametrize(
    ("path", "body", "sentence"),
    [
        ("/api/lessons", {"rounds": 0}, "“rounds” debe ser al menos 1."),
        ("/api/teachers", {"name": " "}, "El nombre está vacío."),
        ("/api/imports", {}, "Este no es un archivo exportado de Many or Few."),
    ],
)
def test_a_refusal_is_in_the_readers_language_and_its_code_is_not(server, path, body, sentence):
    english, spanish = (
        server.post(path, body, HOST_KEY, headers={"Accept-Language": language}).json()
        for language in ("en", "es")
    )
    assert spanish == {"detail": sentence, "code": english["code"]}


@pytest.mark.parametrize(
    ("request_line", "code"),
    [
        ("GET /nowhere", "not_found"),
        ("GET /static/web/static/nothing.js", "not_found"),
        ("PUT /api/lessons", "wrong_method"),
        ("GET /api/lessons", "host_only"),
        ("GET /api/rooms", "no_token"),
        ("GET /api/codes/AAAAAA", "wrong_code"),
    ],
)
def test_refusals_before_any_route_have_a_code_too(server, request_line, code):
    assert server.request(*request_line.split()).json()["code"] == code
