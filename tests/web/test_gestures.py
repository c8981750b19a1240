"""One gesture does one thing, and a form outlives Back."""

import pytest
from playwright.sync_api import expect

from manyfew.web.folders import static_url
from tests.browsing import Devices, unfold

# A button that turns into its opposite when pressed, and one that is meant to be pressed quickly.
SWITCH = """async () => {
    const { h, render } = await shared("dom.js");
    window.pressed = [];
    window.draw = (label) => render(
        document.querySelector("main"),
        h("button", { key: label, id: "switch", onclick: () => {
            pressed.push(label);
            draw(label === "Build" ? "Sell" : "Build");
            document.querySelector("#switch").focus();
        } }, label),
        h("p", { "data-repeat": true }, h("button", { onclick: () => pressed.push(1) }, "Next")),
    );
    document.querySelector("main").replaceChildren();
    draw("Build");
}"""


@pytest.fixture(scope="module")
def kept_open(browser, server):
    devices = Devices(browser)
    yield devices.open(server, "/join", gestures=True, has_touch=True)
    devices.close()


@pytest.fixture
def page(kept_open):
    kept_open.goto("/join")
    # A busy machine must not stretch two presses into two gestures.
    kept_open.evaluate("document.documentElement.style.setProperty('--gesture-ms', 3000)")
    kept_open.evaluate(
        "js => { window.shared = (name) => import(js + name) }", static_url("web/js/")
    )
    kept_open.evaluate(SWITCH)
    return kept_open


def middle(page):
    box = page.locator("#switch").bounding_box()
    return box["x"] + 20, box["y"] + box["height"] / 2


@pytest.mark.parametrize("how", ["dblclick", "click", "tap", "Enter", "Space"])
def test_a_second_press_is_part_of_the_first_and_a_later_one_is_not(page, how):
    spot = middle(page)
    page.locator("#switch").focus()
    presses = {"dblclick": page.mouse.dblclick, "click": page.mouse.click}
    press = (presses | {"tap": page.touchscreen.tap}).get(how, lambda *_: page.keyboard.press(how))
    press(*spot)
    press(*spot)
    assert page.evaluate("pressed") == ["Build"]
    page.locator("#switch").click()
    assert page.evaluate("pressed") == ["Build", "Sell"]


def test_a_tap_is_covered_on_its_spot_and_restyles_nothing_else(page):
    x, y = middle(page)
    page.mouse.click(x, y)
    under = "([x, y]) => document.elementFromPoint(x, y).tagName"
    assert page.evaluate(under, [x, y]) == "BODY" != page.evaluate(under, [x + 30, y])
    inherited = "getComputedStyle(document.querySelector('main')).getPropertyValue('--tap')"
    assert not page.evaluate(inherited)


def test_a_control_that_has_just_changed_takes_no_press(page):
    spot = middle(page)
    page.evaluate("draw('Accept')")
    page.mouse.click(*spot)
    assert page.evaluate("pressed") == []


def test_a_stepper_takes_every_press(page):
    page.get_by_role("button", name="Next").dblclick()
    assert page.evaluate("pressed") == [1, 1]


def test_a_redraw_that_looks_the_same_still_brings_its_own_handlers(page):
    pressed = page.evaluate("""async () => {
        const { h, render } = await shared("dom.js");
        const main = document.querySelector("main"), pressed = [];
        for (const onclick of [() => pressed.push(1), () => pressed.push(2), null]) {
            render(main, h("p", {}, h("b"), "Now ", h("button", { onclick }, "press")));
            main.querySelector("button").click();
        }
        return pressed;
    }""")
    assert pressed == [1, 2]


def test_a_button_shows_its_press_until_its_handler_has_finished(page):
    marks = page.evaluate("""async () => {
        const { h, render } = await shared("dom.js");
        const main = document.querySelector("main"), sent = Promise.withResolvers();
        const draw = () => render(main, h("button", { onclick: () => sent.promise }, "Vote"));
        const mark = () => getComputedStyle(main.firstChild).outlineStyle;
        draw();
        main.firstChild.click();
        draw();
        const waiting = mark();
        sent.resolve();
        await sent.promise;
        return [waiting, mark()];
    }""")
    assert marks == ["solid", "none"]


def test_the_same_post_is_not_sent_again_while_it_is_under_way(page):
    sent = page.evaluate("""async () => {
        const { post } = await shared("api.js");
        const sent = [];
        window.fetch = async (path, { body }) => sent.push(body) && new Response("");
        await Promise.all([1, 1, 2, 1].map((body) => post("/x", body)));
        await post("/x", 1);
        return sent;
    }""")
    assert sent == ["1", "2", "1", "1"]


@pytest.mark.parametrize("leave", ["reload", "back"])
def test_the_set_up_form_survives(kept_open, leave):
    page = kept_open
    page.evaluate("sessionStorage.clear()")
    page.goto("/economy")
    page.get_by_label("Who plays seat 2").select_option("friend")
    page.get_by_label("Name for seat 2").fill(leave)
    unfold(page)
    page.get_by_role("checkbox", name="Socialism").uncheck()
    if leave == "back":
        page.goto("/economy/rules")
        page.go_back()
    else:
        page.reload()
    expect(page.get_by_label("Name for seat 2")).to_have_value(leave)
    expect(page.get_by_label("Who plays seat 2")).to_have_value("friend")
    expect(unfold(page).get_by_role("checkbox", name="Socialism")).not_to_be_checked()
