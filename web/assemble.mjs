// Puts the program, its scripts, their messages and the licences into one page.
//
//   node assemble.mjs FOLDER_FROM_WASM_BINDGEN LICENCES PAGE

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const MOST_BYTES = 6_000_000;
/** These come before the program, so that the page speaks while that is on its way. */
const FIRST_SCRIPTS = ["glyphs.js", "words.js"];
const SCRIPTS = ["copies.js", "downloads.js", "page.js", "start.js"];
const LIBRARIES = {
  "d3-array": "dist/d3-array.min.js",
  "d3-contour": "dist/d3-contour.min.js",
  "opentype.js": "dist/opentype.min.js",
  "simplify-js": "simplify.js",
  "xz-decompress": "dist/package/xz-decompress.min.js",
};

const [bindings, licences, output] = process.argv.slice(2);
const beside = (/** @type {string} */ name) => new URL(name, import.meta.url);
const source = (/** @type {string} */ name) => readFileSync(beside(name), "utf8");

/** Nothing in a script element may seem to end it. @param {string[]} parts */
const inScript = (parts) => parts.join("\n").replace(/<(?=\/script|!--)/gi, "<\\");
const inHtml = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The languages of the catalogue, English first. */
function languages() {
  const files = readdirSync(beside("../assets/words")).filter((file) => file.endsWith(".ftl"));
  const bundles = [...new Set(["en.ftl", ...files])].map((file) => {
    const bundle = new FluentBundle(file.replace(".ftl", ""));
    bundle.addResource(new FluentResource(source(`../assets/words/${file}`)));
    return bundle;
  });
  return bundles.map((bundle) => ({
    tag: bundle.locales[0],
    say(/** @type {string} */ id, attribute = "") {
      const pattern = attribute ? bundle.getMessage(id)?.attributes[attribute] : bundle.getMessage(id)?.value;
      assert(pattern, `${bundle.locales[0]} has no message ${id}`);
      return bundle.formatPattern(pattern);
    },
  }));
}

/** Each language, with the messages that the scripts say. */
function words() {
  const ids = [...FIRST_SCRIPTS, ...SCRIPTS].map(source).join().match(/(?<=\bsay\(")\w+/g) ?? [];
  return languages().map(({ tag, say }) => ({
    tag,
    locales: say("language", "locales").split(" "),
    messages: Object.fromEntries(ids.map((id) => [id, say(id)])),
  }));
}

/** One that has no file of its licence names that at the head of its script. @param {string} library */
function licence(library) {
  const file = `node_modules/${library}/LICENSE`;
  const { version, license } = JSON.parse(source(`node_modules/${library}/package.json`));
  return `==== ${library} v${version}: ${license} ====\n\n${existsSync(beside(file)) ? source(file) : ""}`;
}

const libraries = Object.entries(LIBRARIES).map(([name, file]) => source(`node_modules/${name}/${file}`).replace(/^\/\/# sourceMappingURL=.*/m, ""));
// A third smaller than gzip, the best that a browser unpacks by itself.
const packed = execFileSync("xz", ["--stdout", "--check=crc32", "--lzma2=preset=9,dict=16MiB", `${bindings}/mazewright_bg.wasm`], { maxBuffer: Infinity });

/** @type {Record<string, string>} */
const parts = {
  icon: btoa(source("../assets/icon.svg")),
  noScripts: inHtml(languages().map(({ say }) => say("web_no_scripts")).join("\n")),
  words: JSON.stringify(words()).replaceAll("<", "\\u003c"),
  firstScripts: inScript(FIRST_SCRIPTS.map(source)),
  program: packed.toString("base64"),
  // d3-array carries internmap inside it.
  licences: inScript([readFileSync(licences, "utf8"), ...[...Object.keys(LIBRARIES), "internmap"].map(licence)]),
  libraries: inScript(libraries.map((library) => `${library};`)),
  scripts: inScript([readFileSync(`${bindings}/mazewright.js`, "utf8"), ...SCRIPTS.map(source)]),
};
const page = Buffer.from(source("page.html").replace(/{{(\w+)}}/g, (_, name) => parts[name]));
writeFileSync(output, page);
console.log(`${output}: ${(page.length / 1e6).toFixed(2)} MB`);
if (page.length > MOST_BYTES) {
  console.error(`That is more than the ${MOST_BYTES / 1e6} MB that the page may have.`);
  process.exitCode = 1;
}
