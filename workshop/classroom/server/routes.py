"""The class server's addresses."""

import mimetypes
from typing import Any

from tornado.web import Application, StaticFileHandler

from workshop.classroom.server.notebooks import OpenPage, SentSeries
from workshop.classroom.server.pages import SCRIPTS, LeadersLink, Page, Style
from workshop.classroom.server.record_sync import RecordSync
from workshop.classroom.server.server import Server
from workshop.classroom.server.sockets import Socket


def application(server: Server) -> Application:
    """Under a Hub there are no pages: notebooks talk to it through their kernels."""
    shared = {"server": server}
    routes: list[Any] = [
        ("/socket", Socket, shared),
        ("/record", RecordSync, shared),
        ("/series", SentSeries, shared),
        ("/open-page", OpenPage, shared),
    ]
    if server.school.host.devices.join_address:
        mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and browsers then refuse modules
        routes += [
            (r"/static/\w+/style\.css", Style, shared),
            (r"/static/\w+/([\w-]+\.(?:js|svg))", StaticFileHandler, {"path": SCRIPTS}),
            (r"/leader/([\w-]+)", LeadersLink, shared),
            (r"/\w*", Page, shared),
        ]
    # Nothing is logged: addresses hold the code and the secret.
    return Application(routes, log_function=lambda _: None, websocket_ping_interval=20)
