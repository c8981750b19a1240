"""Debriefs and lab runs as HTML: the body of a page, or one file that opens offline.

Worker processes and the command line import this, so it leaves the web framework out.
"""

import gc
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

import jinja2
from markupsafe import Markup

from manyfew import languages
from manyfew.debrief.chapters import CLOSING, MAIN_CHAPTERS, tell
from manyfew.debrief.charts import NARROW, WIDE, Chart, draw
from manyfew.debrief.evidence import Evidence
from manyfew.debrief.history import History
from manyfew.debrief.personal import OwnStory
from manyfew.debrief.stints import stints_by_person
from manyfew.debrief.story import Chapter, Guess, Pending, Story
from manyfew.debrief.tables import BOT
from manyfew.lab.report import Summary, tell_runs
from manyfew.web.folders import static_text
from manyfew.web.templating import new_environment
from manyfew.words import joined, say, translated

T = TypeVar("T")

REPORT_STYLES = ("web/css/base.css", "web/css/controls.css", "web/css/parts.css")
TOO_EARLY = Pending(
    say("The bots were still playing when this report was made. Download it again.")
)


def _drawn(chart: Chart, narrow: bool = False) -> Markup:
    return Markup(draw(chart, languages.reader(), NARROW if narrow else WIDE))


def _for_devices(chapter: Chapter, story: Story) -> dict[str, object]:
    """A slide as students' devices are sent it: in every language, since each has its own."""
    guess = chapter.guess or Guess("", (), ())
    words = {"title": chapter.title, "headline": chapter.sentence, "ask": chapter.ask}
    asked = words | {"question": guess.question, "options": guess.options}
    catalogues = {code: languages.catalogue(code) for code in languages.names()}
    return {
        "words": {code: translated(asked, own) for code, own in catalogues.items()},
        "right": guess.right,
        "eras": story.eras,
        "charts": {
            code: draw(chart, own, NARROW)
            for code, own in catalogues.items()
            for chart in chapter.charts[:1]
        },
    }


_templates = new_environment(undefined=jinja2.StrictUndefined)
_templates.globals.update(
    closing=CLOSING, main_chapters=MAIN_CHAPTERS, drawn=_drawn, for_devices=_for_devices
)


def in_language(code: str, make: Callable[[], T]) -> T:
    """Call `make` in a language, for a worker, which does not know who is being answered."""
    with languages.speaking(code):
        return make()


def with_events(make: Callable[[Evidence], T], evidence: Evidence, texts: Mapping[str, str]) -> T:
    """Call `make` once the tables' stored events are parsed, which a server leaves to its worker.

    `texts` has them by the table's id, with commas between. All that is read stays in use until
    the end, so looking for garbage meanwhile would only add a third to the time.
    """
    gc.disable()
    try:
        read = {id: json.loads(f"[{text}]") for id, text in texts.items()}
        tables = [replace(one, events=read.get(one.id, one.events)) for one in evidence.tables]
        return make(replace(evidence, tables=tables))
    finally:
        gc.enable()


def story_body(evidence: Evidence, named: bool) -> str:
    return _render("debrief/story.html", story=tell(evidence, named=named))


def own_story_bodies(evidence: Evidence) -> dict[str, str]:
    """The story of each person who has played an era to its close, by their id."""
    history = History(evidence)
    return {
        id: _render("debrief/own_story.html", own=OwnStory(history, stints))
        for id, stints in stints_by_person(history).items()
        if not id.startswith(BOT)
    }


def lab_body(*summaries: Summary) -> str:
    return _render("lab/results.html", story=tell_runs(summaries))


def debrief_report(evidence: Evidence, named: bool) -> bytes:
    if isinstance(evidence.births, Pending) and evidence.births.jobs:
        evidence = replace(evidence, births=TOO_EARLY)
    return _report("debrief/story.html", tell(evidence, named=named))


def lab_report(*summaries: Summary) -> bytes:
    """The report of one run or two, each as `manyfew economy simulate --json` prints it."""
    return _report("lab/results.html", tell_runs(summaries))


def offline_file(title: str, body: str, /, *styles: str, **values: Any) -> bytes:
    """The template `body` as one file that opens offline, with a story's styles and these."""
    sheets = map(static_text, (*REPORT_STYLES, "debrief/story.css", *styles))
    values |= {"heading": title, "body": body, "offline": True, "styles": "\n".join(sheets)}
    return _render("debrief/offline.html", **values).encode()


def _report(body: str, story: Story) -> bytes:
    title = joined([story.title, "Many or Few"], " · ")
    return offline_file(title, body, story=story, body_class="wide", main_class="story")


def _render(template: str, **values: Any) -> str:
    return _templates.get_template(template).render({"offline": False} | values)
