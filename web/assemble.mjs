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
 * Six bytes to seven letters, where base64 takes eight. The letters are the last 116 of ASCII,
 * with stand-ins for the two that HTML would not leave alone.
 * @param {Buffer} bytes
 */
function base116(bytes) {
  const count = Math.ceil(bytes.length / 6);
  const [words, letters] = [Buffer.concat([bytes], count * 6), Buffer.alloc(count * 7)];
  for (let word = 0; word < count; word++) {
    let value = words.readUIntBE(word * 6, 6);
    for (let place = 6; place >= 0; place--, value = Math.floor(value / 116)) letters[word * 7 + place] = 12 + (value % 116);
  }
  return letters.toString("latin1").replaceAll("<", "\x01").replaceAll("\r", "\x02");
}

const packed = gzipSync(readFileSync(`${bindings}/mazewright_bg.wasm`), { level: 9, memLevel: 9 });

/** @type {Record<string, string>} */
const parts = {
  icon: source("../assets/icon.svg").toString("base64"),
  bytes: String(packed.length),
  program: base116(packed),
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
