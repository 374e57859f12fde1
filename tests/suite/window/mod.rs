//! The window, worked as a person works it.

mod access;
mod checking;
mod drawing;
mod driver;
mod files;
mod handouts;
mod importing;
mod languages;
mod lessons;
mod losses;
mod monkey;
mod painting;
mod practice;
mod puzzles;
mod recovery;
mod searching;
mod settings;
mod stepping;
mod thin_walls;
