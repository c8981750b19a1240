"""A whole lesson with no server: a teacher and three tables, each in a browser of their own."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browsing import FRUGAL
from tests.lessons import Class
from tests.static_site import FileServer, InFrame, Profile, go
from tests.table_devices import TWO_ERAS, AtScreen, Device, play_on_server, results_of

TABLES = {1: ["Ada", "Bo", "Cy"], 2: ["Di", "Ed"], 3: ["Flo", "Gus", "Hal", "Ivy"]}
NAMES = [name for names in TABLES.values() for name in names]
PLAN = TWO_ERAS | {"class_list": [*NAMES, "Absent Abe"], "timer": None}


def play_by_hand(screen):
    screen.vote("before")
    screen.page.get_by_role("button", name="Start", exact=True).click()
    screen.play_era()
    screen.rate()
    screen.page.get_by_role("button", name="Start Capitalism").click()
    screen.play_era()
    screen.close()


def play_by_routes(screen):
    frame = screen.page
    frame.locator(".whose-go").wait_for()
    device = Device(InFrame(frame), None, None, id=frame.url.rpartition("/")[2]).play()
    for seat, name in enumerate(screen.names):
        device.write(seat, f"So says {name}")
    go(frame, f"/devices/{device.id}?closing=1")


def film(frame, file):
    """Record a table's whole screen, once for each QR code of its loop, as a camera's video."""
    picture, shots = frame.get_by_alt_text("Your hand-in as a QR code"), {}
    while (shown := picture.get_attribute("src")) not in shots:
        shots[shown] = frame.page.screenshot(type="jpeg", quality=60)
        frame.wait_for_timeout(700)
    file.write_bytes(b"".join(10 * shot for shot in shots.values()))


def test_three_tables_go_from_a_link_to_a_servers_debrief(playwright, site_files, app, tmp_path):
    video = tmp_path / "camera.mjpeg"
    camera = [
        *FRUGAL,
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={video}",
    ]
    with FileServer(site_files) as files, ExitStack() as stack:
        teacher = stack.enter_context(Profile(playwright, tmp_path / "teacher", args=camera))
        host = teacher.open(f"{files.url}/#/host")
        expect(host.get_by_text("A device each")).to_be_hidden()
        lesson = Class(InFrame(host), **PLAN, table_devices=True)
        link = go(host, f"/host/{lesson.id}").get_by_label("The link", exact=True).input_value()
        profiles = {n: stack.enter_context(Profile(playwright, tmp_path / f"{n}")) for n in TABLES}
        frames = {number: profile.open(link) for number, profile in profiles.items()}
        files.stop()

        for number, frame in frames.items():
            screen = AtScreen(frame).sit_down(number, *TABLES[number])
            (play_by_hand if number == 1 else play_by_routes)(screen)

        host.get_by_role("link", name="Hand-ins").click()
        film(frames[1], video)
        host.get_by_role("button", name="Use the camera").click()
        expect(host.locator("#arrived")).to_contain_text("Ada, Bo and Cy", timeout=60_000)
        host.get_by_role("button", name="Use the camera").click()

        profiles[2].context.grant_permissions(["clipboard-read"])
        frames[2].get_by_role("button", name="Copy the code").click()
        host.get_by_label("Paste one code").fill(
            frames[2].evaluate("navigator.clipboard.readText()")
        )
        host.get_by_role("button", name="Take them in").click()

        with frames[3].page.expect_download() as saved:
            frames[3].get_by_role("link", name="Save the file").click()
        host.get_by_label("Choose files").set_input_files(saved.value.path())
        expect(host.get_by_role("heading", name="3 hand-ins")).to_be_visible(timeout=60_000)
        ours = results_of(lesson)
        assert [e for profile in (teacher, *profiles.values()) for e in profile.errors] == []

    served = Class(app, **PLAN)
    play_on_server(served, TABLES)
    theirs = results_of(served)
    assert len(theirs["gradebook"]) == len(NAMES) + 1
    for part in theirs:
        assert ours[part] == theirs[part], part
