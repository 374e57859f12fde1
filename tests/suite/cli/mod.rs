mod analyze;
mod check;
mod puzzles;
mod scenario;
mod solve;
mod stress;
