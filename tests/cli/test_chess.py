import io
import json
import sys

import pytest

from manyfew.chess.engine.uci import LONGEST_LINE

ONE_ROW = "rbnkqlig/8/8/8/8/8/8/PPPPPPPP w - - 0 1"
SCRIPT = "position fen 8/8/8/3q4/8/8/8/3M4 b - - 0 1\ngo depth 1\n"


@pytest.mark.parametrize("has_numba", [True, False])
def test_perft_prints_the_count(command, monkeypatch, has_numba):
    if not has_numba:
        monkeypatch.setattr("manyfew.chess.engine.warming.possible", lambda: False)
    assert command("chess", "perft", "--fen", ONE_ROW, "--depth", 3) == (0, "15881\n", "")
    assert command("chess", "perft", "--depth", 0)[1] == "1\n"


def test_perft_takes_rules(command):
    perft = ("chess", "perft", "--fen", "7g/8/8/8/8/8/M7/8 b - - 0 1", "--depth", 1)
    outward = ("--rule", "bourgeoisie_slide=outward")
    assert command(*perft, *outward)[1] == "6\n"
    assert command(*perft, *outward, "--rule", "bourgeoisie_jump=any")[1] == "12\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["perft", "--depth", 1, "--fen", "8/8 w - - 0 1"], "8 ranks"),
        (["perft", "--depth", -1], "depth"),
        (["perft", "--depth", 1, "--rule", "succession"], "NAME=VALUE"),
        (["perft", "--depth", 1, "--rule", "castling=on"], "castling"),
        (["balance", "--rows", 5], "rows must be"),
        (["balance", "--games", 0], "games must be"),
        (["balance", "--nodes", 0], "nodes must be"),
        (["balance", "--jobs", 0], "jobs must be"),
        (["balance", "--order", "rrrrrrrr"], "order must be"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, cause):
    status, output, errors = command("chess", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def uci(command, monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    status, output, _ = command("chess", "uci")
    assert status == 0
    return output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_uci_reads_scripts_as_windows_saves_them(command, monkeypatch, encoding, newline):
    output = uci(command, monkeypatch, SCRIPT.replace("\n", newline).encode(encoding))
    assert "error" not in output
    assert output.endswith("bestmove d5d1\n")


def test_uci_refuses_a_huge_line_once_and_carries_on(command, monkeypatch):
    output = uci(command, monkeypatch, b"go " * 5 * LONGEST_LINE + b"\n" + SCRIPT.encode())
    assert (output.count("error"), output.count("bestmove")) == (1, 1)


def test_balance_as_json_and_as_a_table(command):
    balance = ("chess", "balance", "--rows", 1, "--games", 4, "--nodes", 300, "--jobs", 1)
    result = json.loads(command(*balance, "--rule", "last_stand=on", "--json")[1])
    assert [result[name] for name in ("socialists", "draws", "capitalists")] == [0, 0, 4]
    assert (result["rules"]["rows"], result["rules"]["last_stand"]) == ("1", "on")
    assert "CAPITALISTS win 4 100% 51% to 100%" in " ".join(command(*balance)[1].split())
