// A page cannot read the system's fonts, but it can draw with them. Exports need a font file, so
// one is made by tracing what is drawn.

// oxlint-disable-next-line no-unused-vars -- the other scripts and the program use it
const glyphs = (() => {
  const UNITS_PER_EM = 1000;
  /** In pixels: the em that is traced, and how far an outline may stray from what was drawn. */
  const [EM, TOLERANCE] = [200, 0.25];
  /** So many letters of a text stand for all of it. */
  const SAMPLE = 64;
  /** No font has this, so it draws the box that stands for any missing letter. */
  const NO_LETTER = "\u{10ffff}";
  /** Letters that look the same whatever is beside them. */
  const UNJOINED = /[\p{sc=Han}\p{sc=Bopo}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Zyyy}]/u;
  const IN_COLOUR = /\p{Emoji_Presentation}/u;

  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

  /** The ink of each pixel around a letter, and where its baseline begins. @param {string} letter @param {string} font */
  function draw(letter, font) {
    const prepare = () => Object.assign(pen, { lang: document.documentElement.lang, font: `${font} sans-serif` });
    const box = prepare().measureText(letter);
    const [x, y] = [box.actualBoundingBoxLeft, box.actualBoundingBoxAscent].map((reach) => Math.ceil(reach) + 2);
    const [width, height] = [x + box.actualBoundingBoxRight, y + box.actualBoundingBoxDescent].map((end) => Math.ceil(end) + 2);
    Object.assign(pen.canvas, { width, height });
    prepare().fillText(letter, x, y);
    const { data } = pen.getImageData(0, 0, width, height);
    const ink = new Uint8Array(width * height).map((_, pixel) => data[pixel * 4 + 3]);
    return { ink, width, height, x, y, advance: box.width };
  }

  const looks = (/** @type {string} */ letter) => draw(letter, "16px").ink.join();
  const missing = looks(NO_LETTER);
  const exists = (/** @type {string} */ letter) => looks(letter) !== missing;

  /** @param {string} letter @param {number} weight */
  function trace(letter, weight) {
    if (!UNJOINED.test(letter) || IN_COLOUR.test(letter) || !exists(letter)) return [];
    const { ink, width, height, x, y, advance } = draw(letter, `${weight} ${EM}px`);
    const inUnits = (/** @type {number} */ pixels) => Math.round((pixels * UNITS_PER_EM) / EM);
    const path = new opentype.Path();
    for (const ring of d3.contours().size([width, height]).contour(ink, 127.5).coordinates.flat()) {
      const corners = simplify(ring.map(([x, y]) => ({ x, y })), TOLERANCE, true);
      corners.forEach((corner, index) => path[index ? "lineTo" : "moveTo"](inUnits(corner.x - x), inUnits(y - corner.y)));
      path.close();
    }
    const unicode = letter.codePointAt(0);
    return [{ name: `u${unicode?.toString(16)}`, unicode, advanceWidth: inUnits(advance), path }];
  }

  /** @type {Map<string, ReturnType<typeof trace>>} */
  const traced = new Map();

  return {
    /** Whether the browser has a font for `text`. @param {string} text */
    canDraw(text) {
      const letters = [...new Set(text.match(/[^\p{ASCII}]/gu))];
      const stride = Math.ceil(letters.length / SAMPLE);
      return letters.every((letter, index) => index % stride !== 0 || exists(letter));
    },
    /** An OpenType file with those of `letters` that the browser can draw. @param {string} letters @param {number} weight */
    font(letters, weight) {
      const outlines = [...new Set(letters)].flatMap((letter) => {
        const key = `${letter} ${weight} ${document.documentElement.lang}`;
        if (!traced.has(key)) traced.set(key, trace(letter, weight));
        return traced.get(key) ?? [];
      });
      const blank = { name: ".notdef", advanceWidth: UNITS_PER_EM, path: new opentype.Path() };
      const font = new opentype.Font({
        familyName: "Traced",
        styleName: String(weight),
        weightClass: weight,
        unitsPerEm: UNITS_PER_EM,
        ascender: 0.88 * UNITS_PER_EM,
        descender: -0.12 * UNITS_PER_EM,
        glyphs: [blank, ...outlines].map((outline) => new opentype.Glyph(outline)),
      });
      return new Uint8Array(font.toArrayBuffer());
    },
  };
})();
