"""What a pupil's browser sends towards their kernel."""

import json

from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from fraction_capture_widgets.server.own_computer.guard import _is_for_widgets

from ..running import fuzz
from ..spoiling import damaged, spoilt

CONTROL = "jupyter.widget.control"
FOR_WIDGETS = [
    [{"msg_type": "comm_msg"}, {}, {}, {"comm_id": "1", "data": {"method": "custom"}}],
    [{"msg_type": "comm_open"}, {}, {}, {"comm_id": "1", "target_name": CONTROL}],
]
OTHERS = [
    [{"msg_type": "execute_request"}, {"msg_type": "comm_msg"}, {}, {"code": "1", "target_name": CONTROL}],
    [{"msg_type": "comm_open"}, {}, {"target_name": CONTROL}, {"comm_id": "1", "target_name": "jupyter.widget"}],
]


def frame(parts, channel="shell"):
    return serialize_msg_to_ws_v1([json.dumps(part).encode() for part in parts], channel)


messages = spoilt(FOR_WIDGETS + OTHERS).filter(lambda parts: isinstance(parts, list))
channels = st.sampled_from(["shell", "shell", "control", "stdin", ""])


@fuzz(sent=st.builds(frame, messages, channels) | damaged(list(map(frame, FOR_WIDGETS + OTHERS))) | st.text())
def test_what_gets_through_is_for_a_widget_as_jupyter_will_read_it(sent):
    assert all(_is_for_widgets(frame(parts)) for parts in FOR_WIDGETS)
    if _is_for_widgets(sent):
        channel, (header, _parent, _metadata, content, *_buffers) = deserialize_msg_from_ws_v1(sent)
        kind = json.loads(header)["msg_type"]
        assert channel == "shell"
        assert kind == "comm_msg" or (kind, json.loads(content)["target_name"]) == ("comm_open", CONTROL)
