"""Imported by the process that servers are forked from, so that none of them pays for this."""

import gc

import sqlalchemy.dialects.sqlite  # noqa: F401

import manyfew.cli.lifetime  # noqa: F401
import tests.forking  # noqa: F401
from manyfew.features import FEATURES
from manyfew.web.feature import Features
from manyfew.web.folders import folder_of
from manyfew.web.responses import templates

for name in Features(FEATURES).names:
    for file in (folder_of(name) / "templates").glob("*.html"):
        templates.get_template(f"{name}/{file.name}")
templates.get_template("base.html")
gc.freeze()
