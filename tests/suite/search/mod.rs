mod analysis;
mod answers;
mod judge;
mod model;
mod replay;
