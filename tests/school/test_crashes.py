import pytest

from tests.forking import ForkedServer
from tests.school.crashing import Crashes

pytestmark = pytest.mark.process


def test_every_acknowledged_action_is_there_once_after_kill_9(tmp_path, database):
    moments = ["at random", "mid-auction", "mid-opening"]
    with ForkedServer(tmp_path, "--database", database) as server:
        crashes = Crashes(server)
        crashes.run_lesson(students=10, rounds=2, moments=moments)
    assert list(crashes.kills) == moments
    assert crashes.actions.total() > 100
