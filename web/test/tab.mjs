// Hands and eyes for the page's tests. They use keys and files, which do not move with the layout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../dist/mazewright.html", import.meta.url);
/** What has not happened after this many milliseconds never will. */
const DEADLINE = 120_000;

/** @param {string[]} flags */
export function launch(flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic", ...flags] });
}

/** @param {string} what @param {() => Promise<unknown>} holds */
export async function until(what, holds) {
  for (const began = Date.now(); !(await holds()); await sleep(50)) {
    assert(Date.now() - began < DEADLINE, `waited in vain until ${what}`);
  }
}

/** The rows of a saved maze. @param {string} ron */
export const gridOf = (ron) => [...ron.matchAll(/^\s*"([#.ST1-9]+)",$/gm)].map((row) => row[1]);

/** One tab of the browser, with the page in it. */
export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("playwright-core").BrowserContext} profile @param {string} address */
  static async open(profile, address = PAGE.href) {
    const tab = new Tab(await profile.newPage());
    tab.page.setDefaultTimeout(DEADLINE);
    // Listening from the start, so that no dialog can open before the browser has heard of it.
    tab.page.on("filechooser", () => {});
    await tab.page.goto(address);
    await tab.started();
    return tab;
  }

  async started() {
    await this.titled(/– Mazewright$/);
    await this.settle();
  }

  async reload() {
    await this.page.bringToFront();
    await this.page.reload();
    await this.started();
  }

  /** Lets the program draw a few frames. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** @param {RegExp} pattern */
  titled(pattern) {
    return until(`the title matched ${pattern}`, async () => pattern.test(await this.page.title()));
  }

  /** @param {string[]} keys */
  async press(...keys) {
    await this.page.bringToFront();
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** Opens a file that holds `content`. @param {string} name @param {string | Buffer} content */
  async pick(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Control+Shift+O")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** The file that `keys` download. @param {string[]} keys */
  async download(...keys) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...keys)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** What `key` puts on the clipboard. @param {string} key */
  async copy(key) {
    await this.page.bringToFront();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    // Until a dialog has closed, the key does nothing.
    await until("something was copied", () => this.press(key).then(read));
    return read();
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+V");
  }

  /** The rows of the maze on show. */
  async grid() {
    return (await this.copy("Control+C")).trim().split(/\r?\n/);
  }

  /** @param {string[]} rows */
  shows(rows) {
    return until(`the maze was ${rows}`, async () => String(await this.grid()) === String(rows));
  }

  /** Gives one search the whole window, and returns a point well inside its maze. */
  async middle() {
    await this.press("1");
    const { width, height } = /** @type {{ width: number, height: number }} */ (this.page.viewportSize());
    return { x: width * 0.42, y: height * 0.5 };
  }

  /** Draws a level stroke, `down` pixels below the middle. */
  async draw(down = 0) {
    const { x, y } = await this.middle();
    await this.page.mouse.move(x - 40, y + down);
    await this.page.mouse.down();
    await this.page.mouse.move(x + 40, y + down, { steps: 3 });
    await this.page.mouse.up();
    await this.titled(/•/);
  }
}
