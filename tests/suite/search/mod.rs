mod analysis;
mod answers;
mod judge;
mod large;
mod model;
mod replay;
