"""Ways to see and to disturb what a page sends and receives on its games' sockets."""

import asyncio
import json
from contextlib import contextmanager
from random import Random
from threading import Event, Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.sync_api import Page

from tests.chaos.proxy import Proxy
from tests.servers import eventually

SESSION = "/hearts.v1.TableService/Session"
GAME_CALLS = ("Watch", "PassCards", "PlayCard", "AddEntropy")
NO_SOCKET = ["WebSocket connection to"]
"""What Chromium logs when a socket cannot be opened."""


def until(page: Page, condition):
    """Playwright hands over events only during a call to it."""
    return eventually(lambda: page.evaluate("true") and condition())


def patient(page: Page) -> Page:
    """From its next load on the page waits longer for a socket, as a busy machine may need it to."""
    page.add_init_script("""{
        const later = setTimeout;
        window.setTimeout = (action, delay) => later(action, delay === 2000 ? 20_000 : delay);
    }""")
    return page


class Traffic:
    """Notes what a page sends from now on, and changes nothing. It misses a socket that is open already."""

    def __init__(self, page: Page) -> None:
        self.sockets, self.commands, self.results = [], [], []
        self.over_http: list[str] = []
        """The names of the calls that a socket could have carried."""
        page.on("websocket", self._follow)
        page.on("request", self._note)

    def sent(self, kind: str) -> list[dict]:
        return [command[kind] for command in self.commands if kind in command]

    @property
    def open_sockets(self) -> int:
        return sum(not socket.is_closed() for socket in self.sockets)

    def _follow(self, socket) -> None:
        self.sockets.append(socket)
        socket.on("framesent", lambda frame: self.commands.extend(json.loads(frame)["commands"]))
        socket.on("framereceived", lambda frame: self.results.extend(json.loads(frame)["results"]))

    def _note(self, request) -> None:
        if (method := request.url.rpartition("/")[2]) in GAME_CALLS:
            self.over_http.append(method)


class Relay:
    """Stands between a page's sockets and the server, from the page's next load on."""

    def __init__(self, page: Page) -> None:
        self.commands = []
        """As the page sent them."""
        self.edit_command = lambda command: command
        """Gives what the server gets in a command's place, or None."""
        self.held: list[dict] | None = None
        """Unless it is None, results gather here, and the page gets only heartbeats."""
        patient(page).route_web_socket(f"**{SESSION}*", self._connect)

    def sent(self, kind: str) -> list[dict]:
        return [command[kind] for command in self.commands if kind in command]

    def tell(self, *results: dict) -> None:
        """Sends the page one frame."""
        self._socket.send(json.dumps({"results": results}))

    def release(self) -> None:
        held, self.held = self.held, None
        self.tell(*held)

    def cut(self) -> None:
        """What was held is lost."""
        self.held = None
        self._server.close()
        self._socket.close()

    def _connect(self, socket) -> None:
        server = socket.connect_to_server()
        self._socket, self._server = socket, server

        def to_server(frame):
            for command in json.loads(frame)["commands"]:
                self.commands.append(command)
                if edited := self.edit_command(command):
                    server.send(json.dumps({"commands": [edited]}))

        def to_page(frame):
            if self.held is not None:
                self.held += json.loads(frame)["results"]
                frame = json.dumps({"results": []})
            socket.send(frame)

        socket.on_message(to_server)
        server.on_message(to_page)


def without_sockets(page: Page) -> Page:
    """From the page's next load on, the browser has no sockets."""
    page.add_init_script("delete window.WebSocket")
    return page


def is_handshake(sent: bytes) -> bool:
    return sent.startswith(f"GET {SESSION}".encode())


@contextmanager
def network_to(system):
    """Gives a proxy, and the system as seen through it. In a thread, as Playwright has this one's loop."""
    proxy, ended = Proxy([urlsplit(system.web_address).netloc], Random(0)), Event()

    async def carry():
        async with proxy.listening():
            await asyncio.to_thread(ended.wait)

    thread = Thread(target=asyncio.run, args=[carry()])
    thread.start()
    try:
        eventually(lambda: hasattr(proxy, "address"))
        yield proxy, SimpleNamespace(web_address=f"http://{proxy.address}")
    finally:
        ended.set()
        thread.join()
