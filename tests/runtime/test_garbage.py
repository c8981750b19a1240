from unittest.mock import Mock, call

from manyfew.runtime.server import garbage


def test_all_garbage_is_collected_only_once_memory_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "gc", gc := Mock())
    monkeypatch.setattr(garbage, "sys", system := Mock())
    monkeypatch.setattr(garbage, "TICKS_BETWEEN_FULL_COLLECTIONS", 10)
    system.getallocatedblocks.return_value = 100
    collector, full = garbage.Collector(), []
    for blocks in (120, 200, 240, 90, 240, 260):
        system.getallocatedblocks.return_value = blocks
        gc.reset_mock()
        for _ in range(10):
            collector.tick()
        full.append(gc.collect.call_args_list.count(call()))
    assert full == [0, 1, 0, 0, 0, 1]
