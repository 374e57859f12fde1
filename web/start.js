// Unpacks the program and starts it.

void (async () => {
  const probe = document.createElement("canvas");
  if (!probe.getContext("webgl2") && !probe.getContext("webgl")) return page.fail(words.say("web_no_webgl"));
  try {
    const letters = atob(document.getElementById("program")?.textContent ?? "");
    const packed = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    const unpacked = new Response(new window["xz-decompress"].XzReadableStream(new Blob([packed]).stream()));
    const [program] = await Promise.all([unpacked.arrayBuffer(), copies.find()]);
    await wasm_bindgen({ module_or_path: program });
  } catch (error) {
    page.fail(`${words.say("web_cannot_start")}\n${error}`);
  }
})();
