mod analysis;
mod answers;
mod model;
mod replay;
