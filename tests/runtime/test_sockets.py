"""Our compression, read by the other side of the `websockets` library."""

import random

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode

from manyfew.runtime.server.sockets import OFFERS


def sizes_on_the_wire(messages, **wishes):
    page = ClientPerMessageDeflateFactory(**wishes)
    agreed, ours = OFFERS[0].process_request_params(page.get_request_params(), [])
    theirs = page.process_response_params(agreed, [])
    sent = [ours.encode(Frame(Opcode.TEXT, message)) for message in messages]
    assert [theirs.decode(frame).data for frame in sent] == messages
    return [len(frame.data) for frame in sent]


def noise(size, seed=0):
    return random.Random(seed).randbytes(size // 2).hex().encode()


@pytest.mark.parametrize(
    "wishes", [{}, {"server_no_context_takeover": True}, {"server_max_window_bits": 9}]
)
def test_messages_of_any_length_arrive_whole_whatever_the_page_asked_for(wishes):
    lots = random.Random(1)
    lengths = [lots.choice([2, 150, 250, 4000, 9000, 40_000]) for _ in range(100)]
    sizes = sizes_on_the_wire([noise(length) for length in lengths], **wishes)
    assert sum(sizes) < 0.7 * sum(lengths)


def test_a_view_like_the_last_takes_few_bytes_even_after_a_heartbeat():
    view = noise(5000)
    first, heartbeat, second = sizes_on_the_wire([view, b"{}", view[:900] + b"new" + view[900:]])
    assert (first > 2500, heartbeat, second < 150) == (True, 2, True)
