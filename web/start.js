// Unpacks the program and starts it.

void (async () => {
  const probe = document.createElement("canvas");
  if (!probe.getContext("webgl2") && !probe.getContext("webgl")) {
    return page.fail(
      "Mazewright needs WebGL, which this browser lacks or has turned off.\n" +
        "Turn on graphics acceleration in its settings, try another browser, or use the desktop program.",
    );
  }
  try {
    // The base116 of assemble.mjs.
    const stored = /** @type {HTMLScriptElement} */ (document.getElementById("program"));
    const letters = stored.text.replaceAll("\x01", "<").replaceAll("\x02", "\r");
    const words = new DataView(new ArrayBuffer((letters.length / 7) * 6));
    for (let word = 0; word < letters.length / 7; word++) {
      let value = 0;
      for (let place = 0; place < 7; place++) value = value * 116 + letters.charCodeAt(word * 7 + place) - 12;
      words.setUint16(word * 6, value / 2 ** 32);
      words.setUint32(word * 6 + 2, value % 2 ** 32);
    }
    const packed = words.buffer.slice(0, Number(stored.dataset.bytes));
    const unpacked = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
    const [program] = await Promise.all([unpacked.arrayBuffer(), copies.find()]);
    await wasm_bindgen({ module_or_path: program });
  } catch (error) {
    page.fail(`Mazewright cannot start. The browser may be too old, or this file damaged.\n${error}`);
  }
})();
