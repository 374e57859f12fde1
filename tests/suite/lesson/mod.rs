mod examples;
mod practice;
mod setup;
