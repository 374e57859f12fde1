mod damage;
mod drawn;
mod layouts;
mod native;
mod pictures;
mod round_trip;
mod save;
mod stock;
mod written;

use mazewright::file::{self, Hints, ReadError, Reading};
use mazewright::progress::Progress;

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read_with(bytes, &Hints::default())
}

fn read_with(bytes: impl AsRef<[u8]>, hints: &Hints) -> Result<Reading, ReadError> {
    file::read(bytes.as_ref(), hints, &Progress::default())
}
