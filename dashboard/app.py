"""The web application: the dashboard at / and the Engram API at /v1."""

from collections.abc import Iterable

from fastapi import FastAPI

from booth.folder import Booth
from dashboard import engram_api
from dashboard.access.border import Border
from dashboard.access.guesses import KeyCheck
from dashboard.pages import make_pages


def make_app(booth: Booth, api_key: str, *, host_names: Iterable[str] = ()) -> FastAPI:
    """It answers to loopback names, to the address that a request came in on, and to `host_names`."""
    app = FastAPI(openapi_url=None)
    keys = KeyCheck(api_key)
    engram_api.mount(app, booth, keys)
    app.mount("", make_pages(booth, keys))
    app.add_middleware(Border, host_names=host_names)
    return app
