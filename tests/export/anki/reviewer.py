"""Anki's own importer, and its desktop reviewer script in Chromium."""

import mimetypes
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote

from anki.collection import Collection, ImportAnkiPackageRequest

WEB = Path(__file__).parents[3] / ".anki-reviewer" / "_aqt" / "data" / "web"
MISSING = "Anki's reviewer script is missing (run `make .anki-reviewer`)"

PAGE = """<!doctype html><html class="{root}"><meta charset="utf-8">
<link rel="stylesheet" href="/_anki/css/webview.css"><link rel="stylesheet" href="/_anki/css/reviewer.css">
<script>window.pycmd = window.bridgeCommand = () => {{}}</script>
<script src="/_anki/js/reviewer.js"></script>
<body class="{body}"><div id="qa" dir="auto">{content}</div>"""
SHOW = """async ([question, answer, bodyClass]) => {
    const start = performance.now();
    question === null ? _showAnswer(answer, bodyClass) : _showQuestion(question, answer, bodyClass);
    await new Promise((done) => _queueAction(done));
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""
EDITOR_PAGE = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/_anki/css/editor.css">
<script>window.sent = []; window.pycmd = window.bridgeCommand = (command) => sent.push(command)</script>
<body><script src="/_anki/js/mathjax.js"></script><script src="/_anki/js/editor.js"></script>"""
OPEN_NOTE = """async ([id, noteType, fields, values]) => {
    const each = (read) => fields.map(read);
    setFields(each((field) => field.name), values);
    setIsImageOcclusion(false);
    setNotetypeMeta({id: noteType, modTime: 0});
    setCollapsed(each((field) => field.collapsed));
    setClozeFields(each(() => false));
    setPlainTexts(each((field) => field.plainText));
    setDescriptions(each(() => ""));
    setFonts(each((field) => [field.font, field.size, field.rtl]));
    setNoteId(id);
    setColorButtons(["#0000ff", "#0000ff"]);
    setTags([]);
    setMathjaxEnabled(true);
    triggerChanges();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await saveNow();
    return sent.splice(0).filter((command) => /^(key|blur):/.test(command));
}"""
# MathJax marks no error on an unknown macro, which it sets in red, nor on an escape that it prints as typed.
MATHS_FAULTS = r"""() => [
    ...[...document.querySelectorAll("#qa mjx-assistive-mml")]
        .filter((maths) => maths.querySelector("merror") || /\\[^\s]/.test(maths.textContent))
        .map((maths) => maths.textContent),
    ...(document.getElementById("qa").innerText.match(/\\[(\[].*/g) || []),
]"""


@contextmanager
def new_collection(folder):
    collection = Collection(str(folder / "learner.anki2"))
    try:
        yield collection
    finally:
        collection.close()


def import_deck(collection, path):
    """Import with the options that Anki's dialog starts from, and give the log."""
    options = collection._backend.get_import_anki_package_presets()
    request = ImportAnkiPackageRequest(package_path=str(path), options=options)
    return collection.import_anki_package(request).log


def find_card(collection, full_id):
    [card] = collection.find_cards(f'"Key:* {full_id}"')
    return collection.get_card(card)


class Reviewer:
    """A review window on a collection. With `reloads` each side gets a new page, as on AnkiDroid."""

    def __init__(self, browser, collection, *, night=False, width=800, reloads=False, scripts=True):
        self.media = Path(collection.media.dir())
        self.night, self.reloads, self.scripts = night, reloads, scripts
        self.body_class = "card card1 isLin" + " nightMode night_mode" * night
        self.content = ""
        self.errors = []
        self.context = browser.new_context(
            viewport={"width": width, "height": 700}, java_script_enabled=scripts
        )
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Files)
        self.server.read = self._read
        Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.message))

    def front(self, card):
        """Show the question, and give the milliseconds that it took."""
        return self.show(card.question(), card.answer())

    def back(self, card):
        return self.show(None, card.answer())

    def show(self, question, answer=""):
        if not self.scripts:
            self.content = question or answer
        if self.reloads or not self.scripts or self.page.url != self.address:
            self.page.goto(self.address)
        return self.page.evaluate(SHOW, [question, answer, self.body_class]) if self.scripts else None

    def text(self, selector="#qa"):
        # Quicker than a locator, which loads Playwright's own script into every new page.
        return self.page.evaluate("selector => document.querySelector(selector)?.innerText", selector)

    def shows(self, selector):
        return self.page.evaluate(
            "selector => !!document.querySelector(selector)?.checkVisibility()", selector
        )

    def maths_faults(self):
        return self.page.evaluate(MATHS_FAULTS)

    def close(self):
        self.context.close()
        self.server.shutdown()
        self.server.server_close()

    def _read(self, path):
        if path == "/":
            return PAGE.format(
                root="night-mode" * self.night, body=self.body_class, content=self.content
            ).encode()
        file = WEB / path.removeprefix("/_anki/") if path.startswith("/_anki/") else self.media / path[1:]
        return file.read_bytes() if file.is_file() else None


class Editor(Reviewer):
    """The note editor of the card browser, driven as aqt/editor_legacy.py drives it."""

    def __init__(self, browser, collection):
        super().__init__(browser, collection)
        self.collection = collection
        self.translations = collection._backend.i18n_resources_raw(b"")
        self.page.goto(self.address)
        self.page.evaluate("setupEditor('browser', true).then(() => require('anki/ui').loaded)")

    def open_note(self, note):
        """Show the note and leave it. Saves what the editor sends, and gives the fields that it changed."""
        media, fields = self.collection.media, note.note_type()["flds"]
        values = [media.escape_media_filenames(value) for value in note.values()]
        changed = {}
        for command in self.page.evaluate(OPEN_NOTE, [note.id, note.mid, fields, values]):
            _, index, _, text = command.split(":", 3)
            name, text = fields[int(index)]["name"], media.escape_media_filenames(text, unescape=True)
            if text != note[name]:
                changed[name] = (note[name], text)
                note[name] = text
        self.collection.update_note(note)
        return changed

    def _read(self, path):
        if path == "/":
            return EDITOR_PAGE.encode()
        if path == "/_anki/i18nResources":
            return self.translations
        return super()._read(path)


class Files(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def do_GET(self):
        data = self.server.read(unquote(self.path))
        with suppress(ConnectionError):  # a page may close while its fonts are on the way
            self.send_response(200 if data else 404)
            self.send_header("Content-Type", mimetypes.guess_type(self.path)[0] or "text/html")
            self.send_header("Cache-Control", "no-store" if self.path == "/" else "max-age=3600")
            self.end_headers()
            self.wfile.write(data or b"")

    def log_message(self, *_):
        pass
