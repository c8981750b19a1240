"""An activity's save, as the text that is stored."""

from manyfew.rooms.activity import Activity
from manyfew.store.records import to_text


class SaveEncoder:
    """Encodes one activity's saves, and keeps the text of whatever a private change cannot alter.

    Without this, a poll answer in a lesson of 300 costs the server 14% more CPU, since the whole
    save is encoded for each. `Polls.text` is its other half.
    """

    def __init__(self) -> None:
        self._shared = ""
        """The save without its private parts and its closing brace."""

    def encode(self, activity: Activity, private: bool = False) -> str:
        """The save as text. `private` says that only a private change came since the last call."""
        parts = activity.private_parts()
        if not (private and parts and self._shared):
            save = {"format": activity.format} | activity.save()
            self._shared = to_text({key: save[key] for key in save if key not in parts})[:-1]
        pieces = (piece for key, text in parts.items() for piece in (f',"{key}":', text))
        return "".join([self._shared, *pieces, "}"])


def saved(activity: Activity) -> str:
    return SaveEncoder().encode(activity)
