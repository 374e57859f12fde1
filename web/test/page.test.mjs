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
const TO_FIRST_RECENT = ["Tab", "Enter"];

const ronOf = (/** @type {string[]} */ rows) => `Maze(version: 1, rows: ${JSON.stringify(rows)})`;
const hashOf = (/** @type {string} */ ron) => `#maze=${deflateSync(ron).toString("base64url")}`;
const ronIn = (/** @type {string} */ link) => inflateSync(Buffer.from(link.split("#maze=")[1], "base64url")).toString();

const browser = await launch();
after(() => browser.close());

/**
 * A test in a new profile. It fails too if the page throws, or asks for anything but itself.
 * @param {string} name
 * @param {(profile: import("playwright-core").BrowserContext) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} options
 */
function scenario(name, body, options = {}) {
  void test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const profile = await browser.newContext({ viewport: { width: 1100, height: 700 }, permissions, ...options });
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

scenario("work whose download is cancelled comes back after a reload, and is in Open in any tab", async (profile) => {
  const tab = await onField(profile);
  await tab.draw();
  const drawn = await tab.grid();
  await assert.rejects(tab.download("Control+S", "Enter"));
  await tab.titled(/^maze\.ron –/);
  await tab.reload();
  await tab.shows(drawn);
  await tab.page.close();

  const next = await Tab.open(profile);
  await next.press("Control+O", ...TO_FIRST_RECENT);
  await next.titled(/^maze\.ron –/);
  await next.shows(drawn);
}, { acceptDownloads: false });

scenario("with the storage full, a download leaves the maze marked as unsaved", async (profile) => {
  const tab = await onField(profile);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await tab.draw();
  const drawn = await tab.grid();
  assert.deepEqual(gridOf((await tab.download("Control+S", "Enter")).bytes.toString()), drawn);
  await tab.settle();
  assert.match(await tab.page.title(), /•/);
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
  assert.equal(link.split("#")[0], address);
  assert.deepEqual(gridOf(ronIn(link)), gridOf(saved.bytes.toString()));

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

scenario("every search can be stepped through, and practised", async (profile) => {
  const tab = await Tab.open(profile);
  const pairs = ["bfs bfs-early", "two-way dfs", "dfs-stack dfs-push", "backtrack deepening", "dijkstra astar", "greedy wall"];
  for (const pair of pairs) {
    const searches = `searches: ("${pair.replace(" ", '", "')}")`;
    await tab.page.goto(PAGE.href + hashOf(`Maze(version: 1, title: "${pair}", setup: (${searches}), rows: ${JSON.stringify(HOOK)})`));
    await tab.titled(new RegExp(`^${pair} –`));
    await tab.settle();
    await tab.press("Home", ".", ".", ".");
    const ron = ronIn(await tab.copy("Shift+L"));
    assert(ron.includes(searches) && ron.includes("tick: 3,"), ron);
  }
  await tab.press("Home", "Q", "S");
  assert.match(ronIn(await tab.copy("Shift+L")), /tick: 2,\s+practice: Predict/);
});

scenario("Generate makes a maze", async (profile) => {
  const tab = await onField(profile);
  await tab.press("G");
  await until("it was taken", () => tab.press("Enter").then(async () => (await tab.page.title()).includes("•")));
  assert.match((await tab.grid()).join(""), /^(?=.*S)(?=.*T)(?=(.*#){20})/);
});

scenario("a browser for Taiwan gets Traditional Chinese, and its exports show that", async (profile) => {
  // The program has no Chinese of its own, so every such letter is drawn by the browser.
  await profile.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      sessionStorage.setItem("drawn", (sessionStorage.getItem("drawn") ?? "") + text);
      fillText.call(this, text, x, y);
    };
  });
  const tab = await Tab.open(profile);
  assert.equal(await tab.page.getAttribute("html", "lang"), "zh-Hant");
  assert.match((await tab.page.textContent("#busy")) ?? "", /處理中/);
  await tab.page.evaluate(() => sessionStorage.removeItem("drawn"));
  await tab.press("F1");
  const drawn = (await tab.page.evaluate(() => sessionStorage.getItem("drawn"))) ?? "";
  assert(/檔/.test(drawn) && !/档/.test(drawn), drawn);
  await tab.press("Escape");

  /** @param {string} title */
  async function exported(title) {
    await tab.page.goto(PAGE.href + hashOf(`Maze(version: 1, title: "${title}", rows: ${JSON.stringify(HOOK)})`));
    await tab.titled(new RegExp(`^${title}`));
    await tab.press("Control+E");
    return (await tab.download("Enter", "Enter")).bytes;
  }
  // Letters that no font had would all look alike.
  const [first, other] = [await exported("烏龜"), await exported("兔子")];
  assert(!first.equals(other));
  assert(first.equals(await exported("烏龜")));
}, { locale: "zh-TW" });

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
}, { hasTouch: true });

void test("without WebGL the page says so, in the browser's language", async () => {
  const plain = await launch(["--disable-3d-apis"]);
  try {
    for (const [locale, text] of Object.entries({ "fr-FR": "needs WebGL", "zh-CN": "浏览器", "zh-HK": "瀏覽器" })) {
      const page = await plain.newPage({ locale });
      await page.goto(PAGE.href);
      await page.getByRole("alert").getByText(text).waitFor();
    }
  } finally {
    await plain.close();
  }
});
