import pytest

from manyfew.chess import Board
from manyfew.chess.course import COURSE
from manyfew.chess.squares import parse_square

TASKS = [task for tasks in COURSE.values() for task in tasks]


def shortest_solution(task):
    """By trying everything, one move longer each time."""
    board = Board(task.fen)
    states = [([], board.position, {*map(parse_square, task.stars.split())}, task.promotions)]
    while states and len(states[0][0]) <= 3:
        moves, position, stars, promotions = states.pop(0)
        if not (stars or promotions > 0 or position.army(position.turn.other)):
            return moves
        for move in position.piece_moves(board.rules):
            after = position.after(move, board.rules)._replace(turn=position.turn)
            left = promotions - bool(move.promotion)
            states.append(([*moves, move], after, stars - {move.to_square}, left))
    return None


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.pieces)
def test_a_task_can_be_done_in_its_par_and_no_fewer(task):
    assert len(shortest_solution(task)) == task.par


def test_the_course_covers_every_piece_in_five_minutes():
    assert "".join(COURSE) == "PrbnkqligS"
    assert all(len(tasks) >= 2 for tasks in COURSE.values())
    assert len({task.fen for task in TASKS}) == len(TASKS)  # progress is kept by position
    assert 5 * len(TASKS) + 4 * sum(task.par for task in TASKS) <= 300  # seconds to read and move
