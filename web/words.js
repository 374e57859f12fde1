// The page's own few messages, which assemble.mjs takes from the catalogue.

// oxlint-disable-next-line no-unused-vars -- the other scripts and the program use it
const words = (() => {
  /** English is the first. @type {{ tag: string, locales: string[], messages: Record<string, string> }[]} */
  const languages = JSON.parse(document.getElementById("words")?.textContent ?? "");
  let [current] = languages;

  /** As `Language::for_locale` chooses. @param {string} locale */
  function forLocale(locale) {
    const served = languages.flatMap((language) => language.locales.map((prefix) => ({ language, prefix })));
    const fitting = served.filter(({ prefix }) => `${locale}-`.toLowerCase().startsWith(`${prefix}-`.toLowerCase()));
    return fitting.sort((one, other) => other.prefix.length - one.prefix.length)[0]?.language;
  }

  const say = (/** @type {string} */ id) => current.messages[id];

  /** @param {string} tag */
  function use(tag) {
    current = languages.find((language) => language.tag === tag) ?? current;
    document.documentElement.lang = current.tag;
    const texts = { message: say("web_starting"), working: say("web_working"), why: say("web_working_why") };
    for (const [id, text] of Object.entries(texts)) document.getElementById(id)?.replaceChildren(text);
  }

  const wanted = navigator.languages.map(forLocale).find(Boolean) ?? current;
  use((glyphs.canDraw(Object.values(wanted.messages).join("")) ? wanted : current).tag);
  return { say, use };
})();
