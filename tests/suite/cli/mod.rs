mod analyze;
mod check;
mod scenario;
mod solve;
mod stress;
