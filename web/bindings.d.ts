/** Written by wasm-bindgen: starts the program. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
