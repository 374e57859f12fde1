/** Written by wasm-bindgen: starts the program. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

// What is used of the libraries that assemble.mjs puts in the page.

declare const simplify: typeof import("simplify-js");
declare const d3: {
  contours(): { size(size: number[]): { contour(values: ArrayLike<number>, level: number): { coordinates: number[][][][] } } };
};
declare const opentype: {
  Path: new () => Record<"moveTo" | "lineTo", (x: number, y: number) => void> & { close(): void };
  Glyph: new (outline: object) => object;
  Font: new (description: object) => { toArrayBuffer(): ArrayBuffer };
};
interface Window {
  "xz-decompress": { XzReadableStream: new (packed: ReadableStream) => ReadableStream };
}
