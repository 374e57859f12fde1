// The page, worked in Chromium as a person works it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { PAGE, Tab, gridOf, launch, until } from "./tab.mjs";

const FIELD = ["S......", ".......", ".......", ".......", "......T"];
const HOOK = ["S#.", ".#.", "..T"];

const ronOf = (/** @type {string[]} */ rows) => `Maze(version: 1, rows: ${JSON.stringify(rows)})`;
const hashOf = (/** @type {string} */ ron) => `#maze=${deflateSync(ron).toString("base64url")}`;

const browser = await launch();
after(() => browser.close());

/**
 * A test in a new profile. It fails too if the page throws, or asks for anything but itself.
 * @param {string} name
 * @param {(profile: import("playwright-core").BrowserContext) => Promise<void>} body
 */
function scenario(name, body, hasTouch = false) {
  void test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const profile = await browser.newContext({ viewport: { width: 1100, height: 700 }, permissions, hasTouch });
    /** @type {string[]} */
    const faults = [];
    profile.on("weberror", (error) => faults.push(String(error.error())));
    profile.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    try {
      await body(profile);
    } finally {
      await profile.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** A tab on an empty field, by way of a link. @param {import("playwright-core").BrowserContext} profile */
async function onField(profile, address = PAGE.href) {
  const tab = await Tab.open(profile, address + hashOf(ronOf(FIELD)));
  await tab.shows(FIELD);
  return tab;
}

scenario("what is drawn can be saved and opened again, with no network", async (profile) => {
  await profile.setOffline(true);
  const tab = await Tab.open(profile);
  await tab.pick("迷宫.ron", ronOf(FIELD));
  await tab.titled(/^迷宫\.ron –/);
  await tab.draw();
  const drawn = await tab.grid();
  assert.match(drawn.join(""), /#/);

  const saved = await tab.download("Control+S");
  assert.equal(saved.name, "迷宫.ron");
  assert.deepEqual(gridOf(saved.bytes.toString()), drawn);
  await tab.titled(/^迷宫\.ron –/);

  await tab.reload();
  await tab.pick("again.ron", saved.bytes);
  await tab.shows(drawn);
});

scenario("each of two tabs gets its own unsaved work back after a reload", async (profile) => {
  const first = await onField(profile);
  await first.draw(-50);
  const firsts = await first.grid();
  const second = await onField(profile);
  await second.draw(50);
  const seconds = await second.grid();
  assert.notDeepEqual(firsts, seconds);

  for (let round = 0; round < 2; round++) {
    await first.reload();
    await second.reload();
    await first.shows(firsts);
    await second.shows(seconds);
    await second.titled(/•/);
  }
});

scenario("the unsaved work of a closed tab is offered to the next", async (profile) => {
  const witness = await profile.newPage();
  await witness.goto(new URL("../package.json", import.meta.url).href);
  const closed = await onField(profile);
  await closed.draw();
  const drawn = await closed.grid();
  await until("the copy was kept", () => witness.evaluate(() => Object.keys(localStorage).some((key) => key.includes(".copy."))));
  await Promise.all([closed.page.waitForEvent("close"), closed.page.close({ runBeforeUnload: true })]);
  await until("its lock was free", () => witness.evaluate(async () => !(await navigator.locks.query()).held?.length));

  const next = await Tab.open(profile);
  await next.press("Enter");
  await next.shows(drawn);
});

scenario("a link carries the saved file, and the host sees none of it", async (profile) => {
  /** @type {Set<string | undefined>} */
  const asked = new Set();
  const host = createServer((request, response) => {
    asked.add(request.url);
    response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(readFileSync(PAGE));
  });
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  const address = `http://127.0.0.1:${port}/class/`;

  const teacher = await onField(profile, address);
  await teacher.draw();
  const link = await teacher.copy("Shift+L");
  const saved = await teacher.download("Control+S", "Enter");
  const [start, data] = link.split("#maze=");
  assert.equal(start, address);
  assert.deepEqual(gridOf(inflateSync(Buffer.from(data, "base64url")).toString()), gridOf(saved.bytes.toString()));

  const student = await Tab.open(profile, link);
  await student.shows(gridOf(saved.bytes.toString()));
  await student.page.goto(address + hashOf(ronOf(HOOK)));
  await student.shows(HOOK);
  assert.deepEqual([...asked], ["/class/"]);
});

scenario("a damaged link and a maze past the limit leave the open maze as it was", async (profile) => {
  const tab = await onField(profile);
  const square = (/** @type {number} */ side) => ronOf(Array(side).fill(".".repeat(side)));
  for (const hash of [hashOf(ronOf(HOOK)).slice(0, -9), hashOf(square(2049))]) {
    await tab.page.goto(PAGE.href + hash);
    await tab.settle();
    await tab.press("Escape");
    await tab.shows(FIELD);
  }
  await tab.pick("large.ron", square(2048));
  await tab.titled(/^large\.ron/);
});

scenario("text can be pasted, and a file dropped", async (profile) => {
  const tab = await Tab.open(profile);
  await tab.paste(HOOK.join("\n"));
  await tab.shows(HOOK);
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "field.txt"));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, FIELD.join("\n"));
  await tab.titled(/^field\.txt/);
  await tab.shows(FIELD);
});

scenario("one finger draws, and two leave the maze as it is", async (profile) => {
  const tab = await onField(profile);
  const { x, y } = await tab.middle();
  const screen = await profile.newCDPSession(tab.page);
  /** Each step lists how far right of the middle each finger is. @param {number[][]} steps */
  async function touch(...steps) {
    let down = 0;
    for (const fingers of [...steps, []]) {
      const type = fingers.length > down ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((right, id) => ({ id, x: x + right, y })) });
      await tab.settle();
      down = fingers.length;
    }
  }
  const walls = async () => (await tab.grid()).join("").replace(/[^#]/g, "").length;
  await touch([-100], [0], [100]);
  const before = await walls();
  assert(before > 1);
  await tab.press("Control+Z");

  await touch([-20], [-20, 20], [-40, 40], [-80, 80]);
  assert.equal(await walls(), 0);
  await touch([-100], [0], [100]);
  const zoomed = await walls();
  assert(zoomed > 0 && zoomed < before, `${zoomed} cells after zooming in, ${before} before`);
}, true);

void test("without WebGL the page says so", async () => {
  const plain = await launch(["--disable-3d-apis"]);
  try {
    const page = await plain.newPage();
    await page.goto(PAGE.href);
    await page.getByText("needs WebGL").waitFor();
  } finally {
    await plain.close();
  }
});
