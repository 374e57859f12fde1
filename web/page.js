// What the program asks of the browser. src/app/platform/browser/page.rs declares the other side.

// oxlint-disable-next-line no-unused-vars -- the other scripts and the program use it
const page = (() => {
  const MOST_BYTES = 64 << 20;
  /** How long the page may stand still, in milliseconds, before it says why. */
  const PATIENCE = 700;

  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [canvas, message, busy] = ["canvas", "message", "busy"].map(element);
  const picker = /** @type {HTMLInputElement} */ (element("picker"));

  /** The files that the user has handed over, or why one cannot be read. @type {Map<string, Uint8Array | string>} */
  const files = new Map();
  /** @type {{ dropped: string[], pasted?: string, link?: string, picked?: string[] }} */
  const arrived = { dropped: [] };
  let wheelIsNotched = false;
  let wake = () => {};

  /** @template {keyof typeof arrived} Kind @param {Kind} kind @param {typeof arrived[Kind]} value */
  function arrive(kind, value) {
    arrived[kind] = value;
    wake();
  }

  /** @template {"pasted" | "link" | "picked"} Kind @param {Kind} kind */
  function take(kind) {
    const value = arrived[kind];
    delete arrived[kind];
    return value;
  }

  function followLink() {
    downloads.forgetLast();
    arrive("link", location.hash);
  }

  /** Reads files, and returns a path for each. @param {Iterable<File>} list */
  function admit(list) {
    const paths = [...list].map(async (file) => {
      const path = `/${files.size}/${file.name}`;
      files.set(path, words.say("web_file_too_large"));
      if (file.size <= MOST_BYTES) {
        const bytes = file.arrayBuffer().then((buffer) => new Uint8Array(buffer));
        files.set(path, await bytes.catch(() => words.say("web_file_unreadable")));
      }
      return path;
    });
    return Promise.all(paths);
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  async function receive(event, data) {
    event.preventDefault();
    event.stopPropagation();
    canvas.dispatchEvent(new DragEvent("dragleave"));
    arrive("dropped", await admit(data?.files ?? []));
  }

  /**
   * The browser runs this animation on a thread of its own. It is put off for as long as the page
   * answers, so the notice shows only while the page does not.
   */
  function watchForStillness() {
    /** @type {Animation | undefined} */
    let notice;
    const putOff = () => {
      notice?.cancel();
      if (!document.hidden) notice = busy.animate({ opacity: [0, 1] }, { delay: PATIENCE, duration: 100, fill: "forwards" });
    };
    setInterval(putOff, PATIENCE / 3);
    document.addEventListener("visibilitychange", putOff);
  }

  /** @param {(key: string, withControl: boolean, withShift: boolean) => boolean} isOurs */
  function listen(isOurs) {
    const first = { capture: true };
    addEventListener("keydown", (event) => {
      if (!event.altKey && isOurs(event.key, event.ctrlKey || event.metaKey, event.shiftKey)) event.preventDefault();
    }, first);
    addEventListener("wheel", (event) => {
      // Only a wheel moves by whole notches, which this older field counts in 120ths.
      const notches = "wheelDeltaY" in event ? Number(event.wheelDeltaY) / 120 : NaN;
      wheelIsNotched = event.deltaX === 0 && notches !== 0 && Number.isInteger(notches);
    }, first);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), first);
    addEventListener("paste", (event) => {
      const data = event.clipboardData;
      // A spreadsheet copies its cells as a picture too.
      if (data?.files.length && !data.getData("text")) void receive(event, data);
    }, first);
    addEventListener("hashchange", followLink);
    picker.addEventListener("change", async () => arrive("picked", await admit(picker.files ?? [])));
    picker.addEventListener("cancel", () => arrive("picked", []));
  }

  return {
    canvas: () => canvas,
    /** @param {() => void} repaint @param {Parameters<typeof listen>[0]} isOurs */
    start(repaint, isOurs) {
      wake = repaint;
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      // After a reload, the work that was done on the link's maze takes its place.
      const [isReload, saved] = [visit?.type === "reload", downloads.last()];
      if (!isReload || !(copies.areOwn() || saved)) followLink();
      else if (saved && !copies.areOwn()) arrive("dropped", [saved]);
      listen(isOurs);
      watchForStillness();
      message.hidden = true;
      canvas.focus();
    },
    /** Shows `text` in place of the program. @param {string} text */
    fail(text) {
      message.textContent = text;
      message.hidden = false;
      canvas.hidden = true;
    },

    takeDropped: () => arrived.dropped.splice(0),
    takePasted: () => take("pasted"),
    takeLink: () => take("link"),
    takePicked: () => take("picked"),
    wheelIsNotched: () => wheelIsNotched,
    address: () => location.href.split("#")[0],

    /** @param {boolean} several */
    pick(several) {
      take("picked");
      picker.multiple = several;
      picker.value = "";
      picker.click();
    },
    /** @param {string} path */
    read(path) {
      const content = files.get(path) ?? words.say("web_file_gone");
      if (typeof content === "string") throw content;
      return content;
    },
    /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
    download(name, bytes) {
      const anchor = document.createElement("a");
      anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      anchor.download = name;
      anchor.click();
      setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
    },

    /** @param {() => void} onRefusal */
    async requestPaste(onRefusal) {
      try {
        const [item] = await navigator.clipboard.read();
        if (item.types.includes("text/plain")) arrive("pasted", await (await item.getType("text/plain")).text());
        else arrive("dropped", await admit([new File([await item.getType("image/png")], "image.png")]));
      } catch {
        onRefusal();
      }
    },
    /** @param {string} title */
    setTitle(title) {
      document.title = title;
    },
  };
})();
