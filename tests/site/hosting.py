"""The static site on a plain file server, and a phone that plays on it alone."""

import json
import threading
from contextlib import ExitStack, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import psutil

from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.pages.phone import Phone

_CALL = """async ([path, method, headers, body]) => {
    const response = await tablesideEngine.fetch(path, {method, headers, body: body ?? undefined});
    return [response.status, await response.text()];
}"""


class FileServer:
    """Serves `folder` from one level up, so the site is not at the root. It compresses nothing."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.sent = {}
        self.held_back = ()
        """Files with these endings wait until `let_through` is set."""
        self.let_through = threading.Event()
        self.lost_once = set()
        """The first request for each file of these names fails."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{self.folder.name}"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                with suppress(ConnectionError):
                    super().__init__(*arguments, directory=host.folder.parent)

            def send_head(self):
                if (name := self.path.rpartition("/")[2]) in host.lost_once:
                    host.lost_once.discard(name)
                    return self.send_error(503)
                return super().send_head()

            def copyfile(self, source, target):
                if self.path.endswith(host.held_back):
                    host.let_through.wait()
                host.sent[self.path] = host.sent.get(self.path, 0) + target.write(source.read())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self.let_through.set()
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class AlonePhone(Phone):
    """Its browser keeps `profile` on disk, so the phone can be switched off and on."""

    def __init__(self, browser_type, host, profile, **options):
        self._arguments = browser_type, host, profile
        self._options = options

        def launch(**settings):
            return browser_type.launch_persistent_context(
                profile, executable_path=chromium_path(), args=FLAGS, **settings
            )

        super().__init__(SimpleNamespace(new_context=launch), host, **options)
        self.origin = host.url

    def processes(self):
        """Those of this phone's browser, which this process started."""
        mark = f"--user-data-dir={self._arguments[2]}"
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if mark in child.cmdline():
                    return [child, *child.children(recursive=True)]
        raise AssertionError("The browser is not running.")

    def kill(self):
        processes = self.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def switch_on(self):
        errors = self.errors
        self.close()
        self.__init__(*self._arguments, **self._options)
        self.errors += errors
        return self

    def close(self):
        with ExitStack() as stack:
            stack.callback(self._http.close)
            stack.enter_context(suppress(Exception))  # The browser may have been killed.
            self.context.close()

    def wait_for_engine(self):
        self.page.wait_for_function("() => window.tablesideEngine?.started.then(() => true)")
        return self

    def wait_until_kept(self):
        """The service worker has all of the site."""
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self

    def call(self, method, path, body=None, token=None):
        headers = {"Accept-Language": self.language, "Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        sent = None if body is None else json.dumps(body)
        status, text = self.page.evaluate(_CALL, [f"/api/v1{path}", method, headers, sent])
        assert status < 300, text
        return json.loads(text) if text else None

    @property
    def saved(self):
        session = self.page.url.split("/#/play/")[1].split("/")[0]
        return json.loads(
            self.page.evaluate("(key) => tablesideEngine.records[key]", f"tableside:session:{session}")
        )

    def start_game(self, game, names=("Ana", "Ben"), deck=None):
        self.open(f"new/{game.lower()}")
        for number, name in enumerate(names, 1):
            self.field(f"Player {number}").fill(name)
            self.page.keyboard.press("Enter")
        if deck:
            self.field("Deck (optional)").select_option(label=deck)
        self.tap("Start the game")
        self.page.wait_for_url("**/#/play/*")
        return self
