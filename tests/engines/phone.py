"""The page in a Selenium browser, driven by the words on the screen."""

import time

from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.client import Client

_PATIENCE_SECONDS = 30
_BETWEEN_TAPS_SECONDS = 0.7  # Any quicker, and the page takes it for the second half of a double tap.
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_HEAR_ERRORS = """
    window.errors = [];
    addEventListener('error', (event) => errors.push(event.message));
    addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
    addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));"""
_FIND = """
    const [selector, words] = arguments;
    const name = (one) => one.getAttribute('aria-label') ?? (one.labels?.[0] ?? one).textContent.trim();
    const top = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
    const usable = [...top.querySelectorAll(selector)].filter(
        (one) => one.getClientRects().length && !one.matches(':disabled, [aria-disabled=true]'));
    const found =
        usable.find((one) => name(one) === words) ?? usable.find((one) => name(one).startsWith(words));
    found?.scrollIntoView({block: 'center', behavior: 'instant'});
    return found;"""


class Phone:
    def __init__(self, driver, server):
        self.driver = driver
        self._server = server
        self._errors = []
        driver.get(server.url)
        driver.execute_script(_HEAR_ERRORS)

    def errors(self):
        return self._errors + self.driver.execute_script("return window.errors")

    def reload(self):
        self._errors = self.errors()
        self.driver.refresh()
        self.driver.execute_script(_HEAR_ERRORS)

    def tap(self, *names):
        for name in names:
            time.sleep(_BETWEEN_TAPS_SECONDS)
            self._use("button, a, label", name, lambda control: control.click())

    def type(self, label, *keys):
        self._use("input, textarea", label, lambda field: field.send_keys(*keys))

    def sees(self, text):
        self._wait(lambda: text in self._text(), f"“{text}” is not shown")

    def elsewhere(self, method, path="", body=None):
        """A request to the open session that the page does not make, and so has to hear of."""
        saved = self.driver.execute_script(
            "return JSON.parse(localStorage['tableside:session:' + location.hash.split('/')[2]])"
        )
        return (
            Client(self._server.url, saved["token"]).send(method, f"/sessions/{saved['id']}{path}", body).ok()
        )

    def _use(self, selector, words, act):
        def attempt():
            element = self.driver.execute_script(_FIND, selector, words)
            return element and (act(element) or True)

        self._wait(attempt, f"“{words}” cannot be used")

    def _text(self):
        return self.driver.execute_script("return document.body.innerText")

    def _wait(self, check, failure):
        try:
            WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, _NOT_YET).until(lambda _: check())
        except exceptions.TimeoutException:
            raise AssertionError(f"{failure} on this screen:\n{self._text()}") from None
