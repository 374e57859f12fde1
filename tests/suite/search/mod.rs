mod answers;
mod large;
mod model;
mod replay;
