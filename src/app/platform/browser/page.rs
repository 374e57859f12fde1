//! The functions of the scripts in `web/`, which describe them.

use std::io;

use eframe::web_sys::HtmlCanvasElement;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub fn canvas() -> HtmlCanvasElement;
    pub fn start(repaint: JsValue, is_ours: JsValue);
    pub fn fail(text: &str);

    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped() -> Vec<String>;
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = takePicked)]
    pub fn take_picked() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = wheelIsNotched)]
    pub fn wheel_is_notched() -> bool;
    pub fn address() -> String;

    pub fn pick(several: bool);
    #[wasm_bindgen(catch)]
    pub fn read(path: &str) -> Result<Vec<u8>, JsValue>;
    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste(on_refusal: JsValue);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
}

#[wasm_bindgen(js_namespace = words)]
extern "C" {
    #[wasm_bindgen(js_name = "use")]
    pub fn use_language(tag: &str);
}

#[wasm_bindgen(js_namespace = glyphs)]
extern "C" {
    #[wasm_bindgen(js_name = canDraw)]
    pub fn can_draw(text: &str) -> bool;
    #[wasm_bindgen(js_name = font)]
    pub fn traced_font(letters: &str, weight: u16) -> Vec<u8>;
}

/// The scripts throw their reasons as text.
pub fn error(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}
