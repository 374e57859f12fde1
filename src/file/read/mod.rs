use std::io;
use std::path::Path;

use super::native::{RonError, read_ron};
use crate::maze::{GridError, Maze};

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// Whether the file is Mazewright's own, so that saving over it loses nothing.
    pub is_native: bool,
}

/// Why a file gave no maze.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The RON is damaged.
    #[error(transparent)]
    Ron(#[from] RonError),
    /// The text grid is damaged.
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// Reads the maze in the file at `path`.
pub fn read_path(path: &Path) -> Result<Reading, ReadError> {
    read(&std::fs::read(path)?)
}

/// Reads a maze from RON or from a plain text grid.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('(') {
        let contents = read_ron(&text)?;
        Ok(Reading { maze: contents.maze, is_native: contents.unknown_fields.is_empty() })
    } else {
        Ok(Reading { maze: text.parse()?, is_native: false })
    }
}
