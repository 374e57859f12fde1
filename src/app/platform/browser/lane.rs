use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

/// Time for the frame that asks for work to be shown, and to say that work is under way.
const LEAST_DELAY: Duration = Duration::from_millis(30);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(task: JsValue, milliseconds: f64);
}

/// Whichever comes first, its timer or [`Lane::hurry`], takes the task.
type Task = Rc<Cell<Option<Box<dyn FnOnce()>>>>;

/// Runs tasks between frames, on the page's one thread.
#[derive(Default)]
pub struct Lane {
    last: Task,
}

impl Lane {
    /// Runs `task` after `delay`.
    pub fn run(&mut self, delay: Duration, task: impl FnOnce() + Send + 'static) {
        let task: Task = Rc::new(Cell::new(Some(Box::new(task))));
        self.last = task.clone();
        let timer = Closure::once_into_js(move || task.take().into_iter().for_each(|task| task()));
        set_timeout(timer, delay.max(LEAST_DELAY).as_secs_f64() * 1000.0);
    }

    /// Runs the last task now.
    pub fn hurry(&mut self) {
        if let Some(task) = self.last.take() {
            task();
        }
    }

    /// What a task sends to `result`. Later the page would stand still for as long, and could no
    /// longer count a download or a copy as the answer to a click.
    pub fn wait<T>(&mut self, result: &Receiver<T>, _: Duration) -> Option<T> {
        self.hurry();
        result.try_recv().ok()
    }

    pub fn discard(&self, value: impl Send + 'static) {
        drop(value);
    }
}
