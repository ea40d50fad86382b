"""Errors as Engram gives them: RFC 9457 problem documents, with the cause in `detail`."""

import json
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from booth.errors import KioskError
from booth.memory.scopes import NotFoundError
from booth.memory.scrubbing import ScrubPendingError
from booth.store.errors import StoreError, StoreFullError

_STATUS_OF = ((NotFoundError, 404), (StoreFullError, 507), ((StoreError, ScrubPendingError), 503))
_MAX_DETAIL_CHARACTERS = 600


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    body = {"title": HTTPStatus(status).phrase, "status": status, "detail": detail[:_MAX_DETAIL_CHARACTERS]}
    return Response(json.dumps(body), status, headers, media_type="application/problem+json")


def answer_errors_as_problems(api: FastAPI) -> None:
    @api.exception_handler(KioskError)
    async def refused(_: Request, error: KioskError) -> Response:
        return problem(next((code for kind, code in _STATUS_OF if isinstance(error, kind)), 400), str(error))

    @api.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, error.headers)

    @api.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        # Unlike FastAPI's own, this does not send the rejected input back.
        faults = [
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()[:5]
        ]
        return problem(422, "; ".join(faults))

    @api.exception_handler(Exception)
    async def failed(_: Request, error: Exception) -> Response:
        return problem(500, f"The server failed with {type(error).__name__}. Its log has the details.")
