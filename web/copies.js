// Recovery copies, in the storage that all of the browser's tabs share.
//
// A tab holds a lock for each of its copies. The browser drops the lock when the tab ends, which
// is how a copy is known to be orphaned. Plain HTTP has no locks, so there a tab writes only
// under keys of its own, and puts back any copy that another takes away.

// oxlint-disable-next-line no-unused-vars -- the other scripts and the program use it
const copies = (() => {
  const PREFIX = "mazewright.copy.";
  /** The keys that this tab held, which outlast a reload. */
  const HELD = "mazewright.held";
  const ownPrefix = `${PREFIX}${crypto.getRandomValues(new Uint32Array(2)).join("-")}.`;
  let count = 0;

  /** @type {Map<string, { text: string | null, unlock: () => void }>} */
  const held = new Map();
  /** @type {string[]} */
  let found = [];
  let areOwn = false;

  /** Whether the lock was free. @param {string} key @param {LockOptions} options */
  function lock(key, options) {
    const entry = { text: null, unlock: () => {} };
    held.set(key, entry);
    /** @type {Promise<boolean>} */
    const granted = new Promise((answer) => {
      if (!navigator.locks) return answer(true);
      const hold = (/** @type {Lock | null} */ lock) => {
        answer(lock !== null);
        if (lock && held.has(key)) return new Promise((end) => (entry.unlock = () => end(null)));
      };
      navigator.locks.request(key, options, hold).catch((error) => answer(error.name === "SecurityError"));
    });
    return granted.then((isFree) => isFree || !held.delete(key));
  }

  /** @param {string[]} keys @param {LockOptions} options */
  async function claim(keys, options) {
    const free = await Promise.all(keys.map((key) => lock(key, options)));
    return keys.filter((key, index) => free[index] && localStorage.getItem(key) !== null);
  }

  function noteHeld() {
    sessionStorage.setItem(HELD, [...held.keys()].join(" "));
  }

  /** Leaves a copy for another tab. @param {string} key */
  function release(key) {
    held.get(key)?.unlock();
    if (held.delete(key)) attempt(noteHeld);
  }

  /** @param {string} key */
  function remove(key) {
    attempt(() => localStorage.removeItem(key));
    release(key);
  }

  /** A browser that forbids storage throws. `write` tells the user so. @param {() => void} action */
  function attempt(action) {
    try {
      action();
    } catch (error) {
      console.warn(error);
    }
  }

  addEventListener("storage", ({ key, newValue }) => {
    const text = key && newValue === null && held.get(key)?.text;
    if (text) attempt(() => localStorage.setItem(key, text));
  });

  return {
    /** Claims this tab's copies from before a reload, or else those that no tab holds. */
    async find() {
      try {
        const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
        const own = sessionStorage.getItem(HELD)?.split(" ") ?? [];
        // The page before the reload may not have let go yet.
        found = await claim(own.filter((key) => stored.includes(key)), { signal: AbortSignal.timeout(2000) });
        areOwn = found.length > 0;
        if (!areOwn) found = await claim(stored, { ifAvailable: true });
      } catch (error) {
        console.warn(error);
      }
    },
    takeFound: () => found.splice(0),
    areOwn: () => areOwn,
    /** @param {string} key */
    read: (key) => localStorage.getItem(key) ?? "",
    /** Returns the key that the copy has now. @param {string} old @param {string} text */
    write(old, text) {
      const key = old.startsWith(ownPrefix) ? old : `${ownPrefix}${count++}`;
      try {
        localStorage.setItem(key, text);
      } catch {
        throw words.say("web_storage_full");
      }
      if (key !== old) {
        void lock(key, {});
        remove(old);
        attempt(noteHeld);
      }
      const entry = held.get(key);
      if (entry) entry.text = text;
      return key;
    },
    release,
    remove,
  };
})();
