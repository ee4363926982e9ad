"""The live preview in a real browser: from a save to its picture, and frames while scrolling.

python benchmarks/preview.py
"""

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from deck import write_deck
from playwright.sync_api import Browser, Page, sync_playwright

SAVES = 20
SCROLL_SPEED = 2500  # pixels a second: a brisk flick that never ends
QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# The time at which the frame that holds a new picture has been painted.
AWAIT_PICTURE = """() => {
  window.painted = new Promise((done) => {
    const watch = new MutationObserver(() => {
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    });
    watch.observe(document.querySelector(".frame"), { childList: true });
  });
}"""
SCROLL = """async (speed) => {
  const shelves = document.getElementById("shelves");
  const start = await new Promise(requestAnimationFrame);
  const frames = [];
  for (let last = start; shelves.scrollTop + shelves.clientHeight < shelves.scrollHeight - 1; ) {
    const now = await new Promise(requestAnimationFrame);
    shelves.scrollTop = ((now - start) * speed) / 1000;
    frames.push(now - last);
    last = now;
  }
  return frames;
}"""
FILL_SCREEN = """async () => {
  const start = performance.now();
  const blank = (frame) => {
    const { top, bottom } = frame.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  while ([...document.querySelectorAll(".frame:empty")].some(blank)) {
    await new Promise((later) => setTimeout(later, 20));
  }
  return performance.now() - start;
}"""


@contextmanager
def previewing(browser: Browser, cards: int) -> Iterator[tuple[Page, Path]]:
    with TemporaryDirectory() as folder:
        write_deck(Path(folder), cards)
        command = [sys.executable, "-m", "pnp", "serve", folder, "--no-open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(server.stdout.readline().split()[-1])
                page.locator(".frame img").first.wait_for()
                page.wait_for_timeout(3000)  # for the pictures below the screen
                yield page, Path(folder, "cards.csv")
                page.close()
            finally:
                server.terminate()


def save_times(page: Page, table: Path) -> Iterator[float]:
    """Changes the first row's rules text, which is its last cell."""
    head, first, *rest = table.read_text().splitlines()
    for number in range(SAVES):
        page.evaluate(AWAIT_PICTURE)
        saved = time.time()
        table.write_text("\n".join([head, f"{first} {number}", *rest]))
        yield page.evaluate("window.painted") - saved * 1000
        page.wait_for_timeout(1000)


def scroll_times(page: Page) -> tuple[list[float], float]:
    """The frames, and the page's own CPU time a frame, which other programs sway less."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    before = busy()
    frames = page.evaluate(SCROLL, SCROLL_SPEED)
    return frames, (busy() - before) * 1000 / len(frames)


def spread(times: list[float]) -> str:
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"median {statistics.median(times):.0f} ms, 95% {slow:.0f} ms, worst {max(times):.0f} ms"


def main() -> None:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        sys.exit("This benchmark needs `chromium` on PATH.")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=QUIET_BROWSER)
        with previewing(browser, 108) as (page, table):
            print(f"108 cards, save to picture: {spread(list(save_times(page, table)))}")
        with previewing(browser, 1080) as (page, _):
            frames, work = scroll_times(page)
            print(f"1,080 cards, {len(frames)} frames of scrolling: {spread(frames)}")
            print(f"1,080 cards, the page's CPU time: {work:.1f} ms a frame")
            print(f"1,080 cards, last screen full after {page.evaluate(FILL_SCREEN):.0f} ms")


if __name__ == "__main__":
    main()
