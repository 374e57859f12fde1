// Copies of the last mazes that were saved, in the storage that all of the browser's tabs share.

// oxlint-disable-next-line no-unused-vars -- the other scripts and the program use it
const downloads = (() => {
  const PREFIX = "mazewright.download.";
  /** The path of this tab's last copy, which outlasts a reload. */
  const LAST = "mazewright.last-download";
  const MOST_COPIES = 8;
  /** The storage holds about five million, and unsaved work needs the rest. */
  const MOST_LETTERS = 2_500_000;

  let hasChanged = true;
  addEventListener("storage", ({ key }) => (hasChanged ||= key?.startsWith(PREFIX) ?? true));

  /** The newest first. A browser that forbids storage has none. */
  function stored() {
    try {
      const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      const copies = entries.map(([key, value]) => {
        const [time, text] = value.split("\n");
        return { path: key.slice(PREFIX.length), time: Number(time), text };
      });
      return copies.sort((one, other) => other.time - one.time);
    } catch {
      return [];
    }
  }

  return {
    /** Their paths, if those have changed. */
    takeList() {
      if (!hasChanged) return undefined;
      hasChanged = false;
      return stored().map(({ path }) => path);
    },
    /** @param {string} path */
    read: (path) => stored().find((copy) => copy.path === path)?.text,
    /** Replaces the copy at `old`, or makes another of that name, and returns its path. @param {string} old @param {string} text */
    write(old, text) {
      const folder = `/saved/${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
      const path = old.startsWith("/saved/") ? old : `${folder}/${old.split("/").at(-1)}`;
      try {
        localStorage.setItem(PREFIX + path, `${Date.now()}\n${text}`);
        sessionStorage.setItem(LAST, path);
      } catch {
        throw words.say("web_storage_full");
      }
      let [count, letters] = [1, text.length];
      for (const other of stored().filter((copy) => copy.path !== path)) {
        [count, letters] = [count + 1, letters + other.text.length];
        if (count > MOST_COPIES || letters > MOST_LETTERS) localStorage.removeItem(PREFIX + other.path);
      }
      hasChanged = true;
      return path;
    },
    /** The path of this tab's last copy, if it is still there. */
    last: () => stored().find(({ path }) => path === sessionStorage.getItem(LAST))?.path,
    forgetLast() {
      if (downloads.last()) sessionStorage.removeItem(LAST);
    },
  };
})();
