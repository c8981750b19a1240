"""A field of a route's JSON body as a plain parameter, for a body too small to need a model."""

from typing import Annotated, TypeVar

from fastapi import Body

T = TypeVar("T")

InBody = Annotated[T, Body(embed=True)]
