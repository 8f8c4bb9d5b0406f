"""Real browsers for the pages' tests. A conftest imports `visit`, and a module gives it an `address` fixture:

    @pytest.fixture(scope="module")
    def address(built):
        with serving(built) as address:
            yield address

The tests run in Chromium. LEXMILL_BROWSERS=chromium,firefox runs them in a stock Firefox too. Firefox 153 needs
Playwright 1.58: 1.66 sends it a command that it lacks.
"""

import asyncio
import atexit
import os
import re
import shutil
import socket
import time
from contextlib import contextmanager
from functools import cache
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from pipeline.base.workspace import Workspace
from pipeline.web.app import create_app

ENGINES = os.environ.get("LEXMILL_BROWSERS", "chromium").split(",")
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
}
# The first four are most of the cost of a new window. The list replaces Playwright's own, so the rest are from that.
_UNWANTED = """WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess RenderDocument
    PaintHolding HttpsUpgrades MediaRouter OptimizationHints NetworkTimeServiceQuerying PreconnectToSearch
    AimEnabled LensOverlay AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose"""
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    f"--disable-features={','.join(_UNWANTED.split())}",
]
MEDIA = {
    "chromium": {"reduced_motion": "reduce"},
    # A stock Firefox cannot emulate these, so it is given the same as a preference.
    "firefox": dict.fromkeys(("color_scheme", "contrast", "forced_colors", "reduced_motion"), "null"),
}
PATIENCE_MS = 30_000
DESKTOP = (1000, 700)
PHONES = [(390, 664), (360, 640), (375, 553), (320, 568)]
MARKUP = '<img src=x onerror="alert(1)">'
# A flag, a command, colour digits, or a validator's words.
JARGON = re.compile(r"`|(?<!\S)--[a-z]|lexmill [a-z]|:[012]{4}|\b(query|body)\.\w|(Input|String) should")


@cache
def _playwright():
    expect.set_options(timeout=PATIENCE_MS)
    playwright = sync_playwright().start()
    loop = asyncio.get_running_loop()

    @atexit.register
    def stop():
        asyncio._set_running_loop(loop)
        playwright.stop()

    return playwright, loop


def _program(engine):
    program = next(filter(None, map(shutil.which, PROGRAMS[engine])), None)
    if program is None:
        pytest.skip(f"the browser tests need {engine} on PATH")
    return program


@cache
def _browser(engine):
    """One for each test process."""
    program, (playwright, _) = _program(engine), _playwright()
    if engine == "firefox":  # a stock Firefox, driven over WebDriver BiDi
        return playwright.firefox.launch(
            channel="moz-firefox", executable_path=program, firefox_user_prefs={"ui.prefersReducedMotion": 1}
        )
    return playwright.chromium.launch(executable_path=program, args=FLAGS)


@contextmanager
def browsing(engine="chromium"):
    """Playwright's event loop counts as running between its calls, which would stop other tests' asyncio."""
    asyncio._set_running_loop(_playwright()[1])
    try:
        browser = _browser(engine)
        yield browser
        for context in browser.contexts:
            context.close()
    finally:
        asyncio._set_running_loop(None)


@contextmanager
def own_profile(folder):
    """A Chromium window that is not private, as only such a one installs a site."""
    with browsing():
        chromium = _playwright()[0].chromium
        with chromium.launch_persistent_context(
            folder, executable_path=_program("chromium"), args=FLAGS
        ) as context:
            yield context


@contextmanager
def serving(mill, clock=time.monotonic, port=0):
    """The address of a server for this workspace, which runs in this process."""
    app = create_app(Workspace(mill.root), clock=clock)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(params=ENGINES)
def visit(request, address):
    """`visit(path, size)` opens a page for a new user, or in a new tab `beside` a page.

    A script's error, a missing file or a server's crash fails the test. A refusal by the API does not.
    """
    errors = []

    def note_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    def note_response(response):
        if response.status >= (500 if "/api/" in response.url else 400) and "favicon" not in response.url:
            errors.append(f"{response.status} {response.url}")

    def opened(path, size=DESKTOP, *, beside=None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"base_url": address, "viewport": viewport} | MEDIA[request.param] | options
        page = (beside.context if beside else browser.new_context(**options)).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", note_console)
        page.on("response", note_response)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(path)
        return page

    with browsing(request.param) as browser:
        yield opened
    assert not errors, errors


def says(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)


def tab_to(page, selector):
    """Reach a control by the Tab key alone."""
    page.bring_to_front()
    control = page.locator(selector).first
    expect(control).to_be_visible()
    steps = """(control) => document.activeElement === control ? 0
        : document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1"""
    for _ in range(60):
        if not (step := control.evaluate(steps)):
            return
        page.keyboard.press("Tab" if step > 0 else "Shift+Tab")
    pytest.fail(f"Tab never reaches {selector}")


def press(page, selector):
    """Press a button by keyboard."""
    tab_to(page, selector)
    page.keyboard.press("Enter")


def enter(page, selector, text):
    page.fill(selector, text)
    page.press(selector, "Enter")


def double_click(page, selector, between=lambda: None):
    """Two clicks on one spot. `between` waits for the first to act, so the second lands on what is there then."""
    control = page.locator(selector).first
    control.hover()
    # However long a busy machine takes over `between`, the page sees the clicks come together.
    # Firefox's driver numbers every click 1, so the page is told the count too.
    page.evaluate("""() => {
        const now = performance.now();
        let count = 0;
        const pinned = { timeStamp: () => now, detail: () => count };
        const press = () => count++;
        for (const [name, get] of Object.entries(pinned)) {
            Object.defineProperty(MouseEvent.prototype, name, { get, configurable: true });
        }
        addEventListener("pointerdown", press, true);
        window.unpinClicks = () => {
            Object.keys(pinned).forEach((name) => delete MouseEvent.prototype[name]);
            removeEventListener("pointerdown", press, true);
        };
    }""")
    for count, then in ((1, between), (2, lambda: page.evaluate("window.unpinClicks?.()"))):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        then()


def assert_fits(page):
    """Nothing makes the page scroll sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def assert_plain_words(page):
    assert not (found := JARGON.search(text := page.inner_text("body"))), f"{found[0]!r} in {text!r}"


_UNUSABLE = """() => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const isSeen = (element) => element.checkVisibility() && !element.closest(".unseen");
    const name = (element) => element.outerHTML.slice(0, 90);
    const faults = [];
    for (const control of [...scope.querySelectorAll("a[href], button, input, select, summary")].filter(isSeen)) {
        if (getComputedStyle(control).display === "inline" && control.closest("p")) continue;
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const isKey = control.closest("[data-repeats], .site-days");
        if (height < 43.5 && !(isKey && control.matches(".tile")) || width < 43.5 && !isKey) {
            faults.push(`${Math.round(width)}x${Math.round(height)} ${name(control)}`);
        }
    }
    for (const element of [...scope.querySelectorAll("*")].filter(isSeen)) {
        const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (hasText && size < 12) faults.push(`${size}px ${name(element)}`);
    }
    return faults;
}"""


def assert_usable(page):
    """It fits, no text is under 12 px, and targets are 44 px, but for links in a sentence and keys in a row."""
    assert_fits(page)
    assert page.evaluate(_UNUSABLE) == []


def assert_focus_is_on_a_control(page):
    expect(page.locator(":focus")).to_be_visible()
    expect(page.locator(":focus")).to_be_enabled()
