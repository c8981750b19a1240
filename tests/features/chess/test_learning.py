"""The course and the puzzles in Chromium."""

from playwright.sync_api import expect

from manyfew.chess import Board
from manyfew.chess.course import COURSE
from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.chess.engine.proving import PUZZLES
from tests.chess.test_course import shortest_solution
from tests.features.chess.hands import army, drag, press, square


def test_a_stage_of_the_course_is_done_and_remembered(server, devices):
    page = devices.open(server, "/chess/learn", size=PHONE)
    expect(page.locator(".star")).to_have_count(2)
    assert axe_findings(page) == []
    assert not scrolls_sideways(page)
    press(page, "The first secretary")
    for task in COURSE["S"]:
        expect(page.get_by_role("status")).to_have_text(task.text)
        moves = [*map(str, shortest_solution(task))]
        for count, move in enumerate(moves, 1):
            drag(page, move[:4])
            if move[4:]:
                page.locator(f'dialog [value="{move}"]').click()
            if count < len(moves):  # after the last, a timer brings the next task
                expect(square(page, move[2:4])).to_have_attribute("aria-selected", "true")
    expect(page.get_by_role("img", name="done")).to_have_count(1)
    page.reload()
    expect(page.get_by_role("img", name="done")).to_have_count(1)
    expect(page.get_by_role("status")).to_have_text(COURSE["P"][0].text)


def test_a_puzzle_takes_only_its_solution(server, devices):
    number, puzzle = next((n, p) for n, p in enumerate(PUZZLES, 1) if len(p.line) == 14)
    first, reply, second = puzzle.line.split()
    wrong = next(m.uci() for m in Board(puzzle.fen).legal_moves if m.uci() != first)
    page = devices.open(server, f"/chess/puzzles?number={number}")
    drag(page, wrong)
    expect(page.get_by_role("status")).to_contain_text("That is not the move")
    drag(page, first)
    expect(square(page, reply[:2])).to_contain_class("last")
    drag(page, second)
    expect(page.get_by_role("status")).to_have_text("Solved!")
    assert axe_findings(page) == []
    before = army(page)
    press(page, "Next puzzle")
    expect(page.get_by_role("heading", name=f"Puzzle {number + 1}")).to_be_visible()
    expect(square(page, PUZZLES[number].line[:2])).to_contain_class("movable")
    assert army(page) != before
    press(page, "Show the solution")
    expect(page.get_by_role("status")).to_have_text("That was the solution.")
    page.reload()
    expect(page.locator(".grades [aria-current]")).to_contain_text("1 of ")


def test_two_tabs_keep_each_others_solved_puzzles(server, devices):
    one, other = [(n, p) for n, p in enumerate(PUZZLES, 1) if len(p.line) == 4][:2]
    first = devices.open(server, f"/chess/puzzles?number={one[0]}")
    second = first.context.new_page()
    second.goto(f"/chess/puzzles?number={other[0]}")
    expect(square(second, other[1].line[:2])).to_contain_class("movable")
    for page, (_, puzzle) in ((first, one), (second, other)):
        drag(page, puzzle.line)
        expect(page.get_by_role("status")).to_have_text("Solved!")
    stored = second.evaluate("JSON.parse(localStorage['manyfew chess puzzles'])")
    assert stored == [one[1].fen, other[1].fen]


def test_a_late_failure_does_not_bring_back_the_task_before(server, devices):
    page, held = devices.open(server, "about:blank"), []
    page.route("**/api/chess/practice", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/chess/practice"):
        page.goto("/chess/learn")
    press(page, "THE BANKER")
    expect(square(page, "b7")).to_contain_class("movable")
    held[0].fulfill(status=400, json={"detail": "That failed."})
    expect(page.get_by_text("That failed.").first).to_be_visible()
    assert army(page) == "r"
    devices.expect_network_errors()
