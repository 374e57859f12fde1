mod answers;
mod model;
mod replay;
