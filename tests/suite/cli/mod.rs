mod analyze;
mod check;
mod puzzles;
mod reading;
mod scenario;
mod solve;
mod stress;
