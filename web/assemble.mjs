// Puts the program, its scripts and its licences into one page.
//
//   node assemble.mjs FOLDER_FROM_WASM_BINDGEN LICENCES PAGE

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 6_000_000;

const [bindings, licences, output] = process.argv.slice(2);
const source = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url));

/** Nothing in a script element may seem to end it. @param {Buffer[]} parts */
const inScript = (parts) => parts.join("\n").replace(/<(?=\/script|!--)/gi, "<\\");

/**
 * Four bytes to five letters, where base64 takes three to four. The letters run from "(" to "|",
 * with "~" in place of "<".
 * @param {Buffer} bytes
 */
function base85(bytes) {
  const words = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  const letters = Buffer.alloc((words.length / 4) * 5);
  for (let word = 0; word < words.length / 4; word++) {
    let value = words.readUInt32BE(word * 4);
    for (let place = 4; place >= 0; place--, value = Math.floor(value / 85)) letters[word * 5 + place] = 40 + (value % 85);
  }
  return letters.toString("latin1").replaceAll("<", "~");
}

const packed = gzipSync(readFileSync(`${bindings}/mazewright_bg.wasm`), { level: 9, memLevel: 9 });

/** @type {Record<string, string>} */
const parts = {
  icon: source("../assets/icon.svg").toString("base64"),
  bytes: String(packed.length),
  program: base85(packed),
  licences: inScript([readFileSync(licences)]),
  scripts: inScript([readFileSync(`${bindings}/mazewright.js`), ...["copies.js", "page.js", "start.js"].map(source)]),
};
const page = Buffer.from(source("page.html").toString().replace(/{{(\w+)}}/g, (_, name) => parts[name]));
writeFileSync(output, page);
console.log(`${output}: ${(page.length / 1e6).toFixed(2)} MB`);
if (page.length > MOST_BYTES) {
  console.error(`That is more than the ${MOST_BYTES / 1e6} MB that the page may have.`);
  process.exitCode = 1;
}
