mod answers;
mod cases;
mod model;
mod replay;
mod verdicts;
mod walking;
