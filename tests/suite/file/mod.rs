mod native;
mod save;
