mod analyze;
mod check;
mod outputs;
mod puzzles;
mod reading;
mod scenario;
mod solve;
mod stress;
