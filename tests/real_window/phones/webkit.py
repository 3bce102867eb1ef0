"""WebKitGTK, the nearest thing to Safari here, driven by plain WebDriver."""

import json
import socket
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from tools import xvfb
from tools.xvfb import PATIENCE_SECONDS, wait_for

LIES_ON_TOP = """const box = arguments[0].getBoundingClientRect();
const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
return arguments[0].contains(top);"""


class Refused(Exception):
    pass


@contextmanager
def webkit(url, home):
    """It has a display of its own, or it would take the keyboard from the table."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with xvfb.display((1280, 900)) as display:
        folders = "HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"
        env = dict.fromkeys(folders, str(home)) | {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        with xvfb.running(command, env), closing(Browser(port)) as browser:
            browser.ask("/url", {"url": url})
            yield browser


class Browser:
    """It plays like `Touch`. WebKitGTK's touches are clicks."""

    def __init__(self, port):
        self._port, self._session = port, ""
        wait_for(self._is_ready, "WebKit's driver")
        self._session = "/session/" + self.ask("/session", {"capabilities": {}})["sessionId"]

    def close(self):
        self.ask("", method="DELETE")

    def ask(self, path, body=None, method="GET"):
        with closing(HTTPConnection("127.0.0.1", self._port, PATIENCE_SECONDS)) as connection:
            words = (method, None) if body is None else ("POST", json.dumps(body))
            connection.request(words[0], self._session + path, words[1])
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        if answer.status != 200:
            raise Refused(value)
        return value

    def tap(self, name):
        self.ask(f"/element/{self.offers(name)}/click", {})

    def offers(self, name):
        return wait_for(lambda: self._button(name), f"the button {name}")

    def shows(self, text):
        return text in self._run('return document.querySelector("main")?.innerText ?? ""')

    def reload(self):
        self.ask("/refresh", {})

    def _is_ready(self):
        with suppress(ConnectionError):
            return self.ask("/status")["ready"]

    def _run(self, script, *arguments):
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def _button(self, name):
        """By the name that WebKit gives a screen reader. It refuses one that is hidden or gone."""
        for found in self.ask("/elements", {"using": "css selector", "value": "button"}):
            (key,) = found.values()
            with suppress(Refused):
                if self.ask(f"/element/{key}/computedlabel") == name:
                    return self._run(LIES_ON_TOP, found) and key
        return None
