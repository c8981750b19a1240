"""Who is let in by each route and socket. `test_access.py` tries them all, as everyone."""

from dataclasses import dataclass

# player    holds the seat whose move it is; in a lesson, one of its students
# neighbour holds another seat at that table
# spectator watches a casual game; in a lesson, a student of another table
# owner     set up the casual game
# link      opened the personal link of the player's exit ticket
# outsider  a student of another lesson
# teacher   was invited by the host, and made the lesson or the game
# colleague another teacher
# host      holds the host key, and so is the administrator
ADMIN = {"host"}
HOST = ADMIN | {"teacher"}
TEACHERS = HOST | {"colleague"}
ALL = TEACHERS | {"stranger", "forger", "outsider", "spectator", "neighbour", "player", "owner"}
ALL |= {"link"}
SEATED = {"player", "neighbour"}
STUDENTS = SEATED | {"spectator"}
WRITERS = {"player", "link"}
OWNERS = HOST | {"owner"}
INSIDE = STUDENTS | OWNERS


@dataclass
class Route:
    """Who is let in, for each thing that `{id}` or `{code}` may stand for."""

    body: dict | None = None
    anywhere: set | None = None
    lesson: set | None = None
    lesson_table: set | None = None
    table: set | None = None
    chess: set | None = None
    ticket: set | None = None
    device: set | None = None


def in_any_room(**more):
    return Route(
        lesson=INSIDE,
        lesson_table=SEATED | HOST,
        table=INSIDE,
        chess=INSIDE,
        ticket=WRITERS | HOST,
        device={"player"} | HOST,
        **more,
    )


OPEN = Route(anywhere=ALL)
OPEN_BY_CODE = Route(lesson=ALL, table=ALL, chess=ALL)
HOSTS = Route({}, lesson=HOST)
AT_TABLE = Route(lesson_table=SEATED | HOST, table=INSIDE)
AT_BOARD = Route(chess=INSIDE)


def by_player(body):
    return Route(body, lesson_table={"player"}, table={"player"})


ROUTES = {
    "GET /healthz": OPEN,
    "POST /api/host": Route({"key": "wrong"}, anywhere=set()),
    "DELETE /api/host": OPEN,
    "GET /api/rooms": Route(anywhere=ALL - {"stranger"}),
    "GET /api/rooms/{id}": in_any_room(),
    "GET /api/rooms/{id}/events": in_any_room(),
    "WS /api/rooms/{id}/socket": in_any_room(),
    "DELETE /api/rooms/{id}": Route(lesson=HOST, lesson_table=set(), table=OWNERS),
    "GET /api/rooms/{id}/export": Route(lesson=HOST, lesson_table=HOST, table=HOST, chess=HOST),
    "POST /api/imports": Route({}, anywhere=TEACHERS),
    "GET /api/host": Route(anywhere=TEACHERS),
    "GET /account": Route(anywhere=TEACHERS),
    "GET /api/account/export": Route(anywhere=TEACHERS),
    "GET /api/account/version": Route(anywhere=TEACHERS),
    "GET /privacy": OPEN,
    # These end the caller's own key, so they are tried in tests/features/teachers.
    **dict.fromkeys(("POST /api/account/key", "DELETE /api/account"), Route()),
    **{
        name: Route({}, anywhere=ADMIN)
        for name in (
            "GET /teachers",
            "GET /api/teachers",
            "POST /api/teachers",
            "DELETE /api/teachers/{teacher}",
            "POST /api/teachers/{teacher}/key",
            "DELETE /api/teachers/{teacher}/key",
            "GET /api/retention",
            "POST /api/retention",
        )
    },
    # Whose documents each teacher reaches is tried in tests/features/teachers/test_teachers.py.
    **{f"{verb} /api/library/{{kind}}": Route({}, anywhere=TEACHERS) for verb in ("GET", "POST")},
    **{
        f"{verb} /api/library/{{kind}}/{{document}}": Route({}, anywhere=TEACHERS)
        for verb in ("GET", "POST", "DELETE")
    },
    # This computer. The bodies are refused, or the server would stop.
    **{f"GET {path}": Route(anywhere=ADMIN) for path in ("/this-computer", "/api/computer")},
    "GET /api/computer/backups/{name}": Route(anywhere=ADMIN),
    "DELETE /api/computer/backups/{name}": Route(anywhere=ADMIN),
    **{
        f"POST /api/computer/{path}": Route({}, anywhere=ADMIN)
        for path in (
            "sharing",
            "folder",
            "quit",
            "backups",
            "backup-files",
            "backups/{name}/restore",
        )
    },
    **{
        f"GET {path}": Route(anywhere=TEACHERS)
        for path in ("/room-check", "/api/room-check/qr.svg")
    },
    **dict.fromkeys(
        ("GET /check/{check}", "POST /check/{check}", "WS /api/room-check/socket"), OPEN
    ),
    "GET /pack": OPEN,
    "GET /paper": OPEN,
    "GET /host/{id}/paper": HOSTS,
    "GET /host/{id}/paper/results": HOSTS,
    "GET /api/lessons/{id}/paper": HOSTS,
    "POST /api/lessons/{id}/paper": HOSTS,
    "POST /api/lessons/{id}/paper/pasted": HOSTS,
    "GET /messages/{language}.js": OPEN,
    "GET /api/codes/{code}": OPEN_BY_CODE,
    "GET /api/codes/{code}/qr.svg": OPEN_BY_CODE,
    "POST /api/codes/{code}/seats": Route({"seat": 0, "name": "X"}, lesson=set(), table=ALL),
    "POST /api/codes/{code}/watchers": Route(lesson=set(), table=ALL, chess=ALL),
    "POST /api/rooms/{id}/seats/{seat}/open": Route(lesson_table=set(), table=OWNERS | {"player"}),
    # Economy
    "POST /api/tables": Route({}, anywhere=ALL),
    "GET /api/tables/{id}": AT_TABLE,
    "GET /tables/{id}": AT_TABLE,
    "GET /tables/{id}/rules": AT_TABLE,
    "GET /api/tables/{id}/rules": AT_TABLE,
    "GET /api/tables/{id}/standings.svg": AT_TABLE,
    "POST /api/tables/{id}/here": AT_TABLE,
    "POST /api/tables/{id}/ready": AT_TABLE,
    "POST /api/tables/{id}/answers": by_player({"question": "{question}", "answer": "nonsense"}),
    "POST /api/tables/{id}/commands": by_player({"seat": "{seat}", "command": {}}),
    "POST /api/tables/{id}/take-backs": Route(
        {"question": "none"}, lesson_table={"player", "neighbour"}, table={"player", "neighbour"}
    ),
    "POST /api/tables/{id}/high-fives": by_player({"seat": "{seat}"}),
    "POST /api/tables/{id}/controls": Route({"do": "resume"}, lesson_table=set(), table=OWNERS),
    # Chess
    "POST /api/chess/games": Route({"level": 0}, anywhere=ALL),
    "GET /chess/games/{id}": Route(chess=ALL),  # an empty frame; its data needs a place
    "GET /api/chess/games/{id}/pgn": AT_BOARD,
    "GET /api/chess/games/{id}/board.svg": AT_BOARD,
    "POST /api/chess/games/{id}/moves": Route({"move": "e2e3", "ply": 9}, chess=SEATED),
    "POST /api/chess/games/{id}/order": Route({"order": "x"}, chess={"neighbour"}),
    "POST /api/chess/games/{id}/offers": Route({"kind": "rematch"}, chess=SEATED),
    "POST /api/chess/games/{id}/decline": Route({"offer": 9}, chess=SEATED),
    "POST /api/chess/games/{id}/accept": Route({"offer": 9}, chess=SEATED),
    "POST /api/chess/games/{id}/resume": Route(chess=SEATED),
    "POST /api/chess/games/{id}/abort": Route(chess=SEATED),
    "POST /api/chess/games/{id}/resign": Route(chess=SEATED),
    "POST /api/chess/games/{id}/hint": Route(chess=set()),
    **{f"POST /api/chess/{tool}": OPEN for tool in ("position", "evaluation", "read", "write")},
    "POST /api/chess/practice": OPEN,
    # Lessons
    "POST /api/lessons": Route({}, anywhere=TEACHERS),
    "GET /api/lessons": Route(anywhere=TEACHERS),
    "POST /api/estimates": Route({"rounds": 0}, anywhere=TEACHERS),
    "POST /api/class-lists": Route({}, anywhere=TEACHERS),
    "GET /api/codes/{code}/lesson": Route(lesson=ALL),
    "POST /api/join": Route({"code": "{code}", "name": ""}, lesson=ALL),
    "POST /api/claims": Route({"code": "{code}", "name": "Nobody"}, lesson=ALL),
    "GET /api/me": Route(lesson=STUDENTS | {"outsider"}, table={"outsider"}),
    "POST /api/lessons/{id}/ratings": Route({"era": "fascism", "score": 1}, lesson=STUDENTS),
    "POST /api/lessons/{id}/votes": Route({"when": "after", "era": "fascism"}, lesson=STUDENTS),
    "POST /api/lessons/{id}/sit-out": Route({"sit_out": False}, lesson=STUDENTS),
    "GET /api/lessons/{id}/eras": Route(lesson=STUDENTS | HOST),
    "GET /api/lessons/{id}": HOSTS,
    "GET /api/lessons/{id}/projector": HOSTS,
    "GET /api/lessons/{id}/moments": HOSTS,
    **{
        f"POST /api/lessons/{{id}}/{control}": HOSTS
        for control in ("start", "pause", "resume", "next", "time", "message", "options", "shuffle")
    },
    "POST /api/lessons/{id}/even-out": HOSTS,
    "POST /api/lessons/{id}/table": Route({"table": 1}, lesson=STUDENTS),
    "POST /api/lessons/{id}/students/{student}": HOSTS,
    "DELETE /api/lessons/{id}/students/{student}": HOSTS,
    "POST /api/lessons/{id}/claims/{claim}": HOSTS,
    "GET /api/lessons/{id}/tables/{table}/turns": HOSTS,
    "POST /api/lessons/{id}/tables/{table}/rewind": HOSTS,
    "POST /api/lessons/{id}/leave": Route(lesson=STUDENTS),
    "POST /api/lessons/{id}/class-list": HOSTS,
    "POST /api/lessons/{id}/full-marks": HOSTS,
    "DELETE /api/lessons/{id}/claims": HOSTS,
    "POST /api/lessons/{id}/latecomers/admit": HOSTS,
    "POST /api/lessons/{id}/latecomers/clear": HOSTS,
    "POST /api/lessons/{id}/chess": HOSTS,
    "DELETE /api/lessons/{id}/chess": HOSTS,
    "POST /api/lessons/{id}/teams": HOSTS,
    "POST /api/lessons/{id}/teams/seats": HOSTS,
    "POST /api/lessons/{id}/teams/votes": HOSTS,
    "POST /api/lessons/{id}/teams/ratings": HOSTS,
    "GET /host/{id}/teams": HOSTS,
    "GET /host/{id}/teams/ticket": HOSTS,
    "GET /host/{id}": HOSTS,
    "GET /host/{id}/projector": HOSTS,
    "GET /lessons/{id}": Route(lesson=STUDENTS | HOST),
    "GET /class/{code}": Route(lesson=ALL),
    "GET /join/{code}": OPEN_BY_CODE,
    # Exit tickets, saved plans and rehearsals
    "POST /api/lessons/{id}/tickets": Route(lesson=STUDENTS),
    "GET /lessons/{id}/ticket": Route(lesson=STUDENTS),
    "GET /tickets/{id}": Route(ticket=ALL),  # to anyone else, a page that asks for the link
    "POST /api/tickets/{id}/entry": Route({"key": "wrong"}, ticket=set()),
    **{
        f"GET /api/tickets/{{id}}{path}": Route(ticket=WRITERS | HOST)
        for path in ("", "/figures", "/link.svg", "/story.html")
    },
    "GET /tickets/{id}/story": Route(ticket=WRITERS | HOST),
    "GET /tickets/{id}/game": Route(ticket=WRITERS),
    **{
        f"POST /api/tickets/{{id}}/{act}": Route({}, ticket=WRITERS)
        for act in ("answers", "discards", "hand-in")
    },
    # Only a ticket of version 0.2.0 has a make-up game: see tests/features/coursework.
    "POST /api/tickets/{id}/make-up": Route({}, ticket=set()),
    **{
        f"GET /api/lessons/{{id}}/{path}": HOSTS
        for path in (
            "plan",
            "assignment",
            "marking",
            "grade-files",
            "grade-files.html",
            "gradebook.xlsx",
        )
    },
    **{
        f"GET /api/lessons/{{id}}/{file}.csv": HOSTS
        for file in ("gradebook", "canvas", "moodle", "scores")
    },
    **{
        f"POST /api/lessons/{{id}}/{act}": HOSTS
        for act in ("assignment", "marks", "comments", "links", "rehearsal")
    },
    **{
        f"GET /host/{{id}}/{page}": HOSTS
        for page in ("marking", "stories", "stories/{person}", "rehearsal")
    },
    "POST /api/exit-tickets": Route({}, anywhere=TEACHERS),
    "GET /api/plans/{document}/file": Route(anywhere=TEACHERS),
    "POST /api/plans/imports": Route({}, anywhere=TEACHERS),
    "GET /classes": OPEN,
    # Tables' devices, homework and hand-ins
    **{f"GET /{door}/{{link}}": OPEN for door in "th"},
    "POST /api/devices": Route({}, anywhere=ALL),
    **{
        f"GET {path}": Route(device={"player"})
        for path in (
            "/devices/{id}",
            "/devices/{id}/stories/{seat}",
            "/api/devices/{id}/hand-in",
            "/api/devices/{id}/hand-in.txt",
        )
    },
    **{
        f"POST /api/devices/{{id}}/{act}": Route({}, device={"player"})
        for act in ("next", "skips", "latecomers", "stand-ins", "polls", "writing", "tickets")
    },
    "GET /tickets/{id}/homework": Route(ticket=WRITERS),
    **{f"GET /host/{{id}}/{page}": HOSTS for page in ("hand-ins", "homework")},
    **{
        f"GET /api/lessons/{{id}}/{path}": HOSTS
        for path in ("hand-ins", "invitations", "invitations/{which}.svg")
    },
    **{
        f"POST /api/lessons/{{id}}/{path}": HOSTS
        for path in ("hand-ins", "hand-ins/{device}", "clock")
    },
    # The debrief and the lab
    **{
        f"GET {path}": Route(lesson=HOST, lesson_table=SEATED | HOST, table=INSIDE)
        for path in (
            "/debrief/{id}",
            "/api/debriefs/{id}/report.html",
            "/api/debriefs/{id}/workbook.xlsx",
        )
    },
    "DELETE /api/debriefs/{id}/bot-games": Route(
        lesson=HOST, lesson_table=SEATED | HOST, table=INSIDE
    ),
    "GET /api/debriefs/{id}/{sheet}.csv": Route(lesson=HOST, lesson_table=HOST, table=OWNERS),
    # Whoever has no seat is told that they have no story.
    "GET /debrief/{id}/me": Route(lesson=INSIDE, lesson_table=SEATED | HOST, table=INSIDE),
    "GET /api/lessons/{id}/wealth.csv": HOSTS,
    "GET /api/lessons/{id}/sections": HOSTS,
    "POST /api/lessons/{id}/discussion": HOSTS,
    "POST /api/lessons/{id}/discussion/wall": HOSTS,
    "POST /api/lessons/{id}/discussion/guesses": Route({}, lesson=STUDENTS),
    "POST /api/lessons/{id}/discussion/sentences": Route({}, lesson=STUDENTS),
    "POST /api/lab/runs": OPEN,
    **{
        f"GET /api/lab/{path}": OPEN
        for path in ("progress", "runs/{run}", "eras.csv", "report.html")
    },
    "DELETE /api/lab/runs/{run}": OPEN,
    # The workshop
    **{
        f"GET {path}": OPEN
        for path in ("/eras", "/api/eras", "/api/eras/{name}", "/api/era-fields")
    },
    **{f"POST /api/eras/{tool}": OPEN for tool in ("check", "read", "toml", "trials")},
    **{f"{verb} /api/eras/trials/{{trial}}": OPEN for verb in ("GET", "DELETE")},
    **{f"POST /api/lessons/{{id}}/design{step}": HOSTS for step in ("", "/verdicts", "/winner")},
    **{
        f"POST /api/lessons/{{id}}/design/{step}": Route({}, lesson=STUDENTS)
        for step in ("draft", "edits", "hand-in", "votes")
    },
    "GET /api/lessons/{id}/design/draft": Route(lesson=STUDENTS),
    "GET /api/lessons/{id}/design/proposals": Route(lesson=STUDENTS | HOST),
    # Pages that hold nobody's data. To anyone else, /host is the sign-in page.
    **{f"GET {path}": OPEN for path in ("/", "/join", "/host", "/guide", "/lab")},
    **{f"GET /economy{path}": OPEN for path in ("", "/rules")},
    **{f"GET /chess{path}": OPEN for path in ("", "/rules", "/analysis", "/learn", "/puzzles")},
    **{f"GET /chess/{file}": OPEN for file in ("guide.json", "pieces.svg", "curve.svg")},
}
