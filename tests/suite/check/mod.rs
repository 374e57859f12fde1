mod hunt;
mod judge;
mod rules;
mod visits;
