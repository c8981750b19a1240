"""The room check and the page for this computer, in a browser."""

from playwright.sync_api import expect

from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.serving import HOST_KEY

OLD_CHROMEBOOK = "Mozilla/5.0 (X11; CrOS x86_64 13816.82.0) Chrome/90.0.4430.218 Safari/537.36"
NO_DIALOG = """
delete window.HTMLDialogElement;
const create = document.createElement.bind(document);
document.createElement = (tag) => {
  const made = create(tag);
  return tag === "dialog" ? Object.setPrototypeOf(made, HTMLUnknownElement.prototype) : made;
};"""


def test_the_teacher_sees_each_device_arrive_with_what_it_can_do(server, devices):
    teacher = devices.open(server, "/room-check", host=True)
    path = teacher.locator("#invitation .link").text_content().removeprefix(server.url)
    afar = {"size": PHONE, "extra_http_headers": {"X-Forwarded-For": "192.0.2.7"}}
    latest = teacher.locator(".arrival").first

    phone = devices.open(server, path, **afar)
    expect(latest).to_contain_text("new enough, so it can play. Sockets work")
    expect(phone.locator("#verdict")).to_have_text("It is ready to play.")
    expect(phone.locator("#old-browser")).to_have_count(0)

    old = devices.open(server, path, sockets=False, user_agent=OLD_CHROMEBOOK, **afar)
    expect(old.get_by_role("alert")).to_contain_text("too old")
    expect(latest).to_contain_text("Chromebook Its browser is too old")
    expect(latest).to_contain_text("Sockets are blocked")

    devices.open(server, path)
    expect(latest).to_contain_text("This is the computer that runs the app")
    _, where, request, _ = teacher.locator("#note").input_value().split("\n\n")
    assert f"at {server.url}, and" in where and f"TCP port {server.port}" in request
    teacher.set_viewport_size(PHONE)
    assert not scrolls_sideways(teacher) and axe_findings(teacher) == []


def test_a_teacher_backs_up_restores_and_quits_from_the_page(own_server, devices):
    page = devices.open(own_server, "/host", host=True)
    page.get_by_text("Help and settings").click()
    page.get_by_role("link", name="This computer").click()
    page.get_by_role("button", name="Make a backup").click()
    expect(page.get_by_role("link", name="Save")).to_have_count(1)
    assert axe_findings(page) == []
    page.get_by_label("Add a backup").set_input_files(next(own_server.data.glob("backups/*.db")))
    added = page.get_by_role("listitem").filter(has_text="added from a file")
    added.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Delete it").click()
    expect(added).to_have_count(0)
    page.route("**/api/computer/sharing", lambda route: route.fulfill(json={}))
    with page.expect_request("**/api/computer/sharing") as sent:
        page.get_by_role("button", name="Open it to the room").click()
    assert sent.value.post_data_json == {"shared": True}
    own_server.post("/api/lessons", {"title": "A mistake"}, HOST_KEY)
    page.get_by_role("button", name="Restore").click()
    page.get_by_role("button", name="Restore it").click()
    page.wait_for_url("**/host")
    assert own_server.get("/api/lessons", HOST_KEY).json() == []

    page.goto("/this-computer")
    page.get_by_role("button", name="Quit…").click()
    page.get_by_role("button", name="Quit", exact=True).click()
    expect(page.get_by_role("heading", name="The app has stopped")).to_be_visible()
    assert own_server.process.wait(60) == 0
    devices.expect_network_errors()


def test_dialogs_work_in_a_browser_that_has_none(server, devices):
    page = devices.open(server, "/")
    page.add_init_script(NO_DIALOG)
    page.get_by_role("button", name="Play against bots").click()
    expect(page.locator(".no-dialog dialog[open]")).to_be_in_viewport(ratio=1)
    page.locator("dialog .onward").click()
    page.locator("dialog[open][data-sheet=changes]").wait_for()
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
