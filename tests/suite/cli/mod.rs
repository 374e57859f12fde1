mod puzzles;
mod solve;
