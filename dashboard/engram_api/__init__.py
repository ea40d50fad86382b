"""The Engram API, so that the weaviate-engram SDK works by changing `base_url` alone."""

from fastapi import FastAPI

from booth.folder import Booth
from dashboard.access.guesses import KeyCheck
from dashboard.engram_api import extras, routes
from dashboard.engram_api.gate import Gate
from dashboard.engram_api.problems import answer_errors_as_problems


def mount(app: FastAPI, booth: Booth, keys: KeyCheck) -> None:
    """Adds /v1, as an application of its own, so that its key check and errors stay apart from the pages'."""
    api = FastAPI(openapi_url=None, redirect_slashes=False)
    api.state.booth = booth
    api.include_router(routes.router)
    api.include_router(extras.router)
    answer_errors_as_problems(api)
    app.mount("/v1", Gate(api, keys))
