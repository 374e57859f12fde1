//! Damaged input is read or refused, and never panics.

use mazewright::file::{self, Format, Hints, ReadError, Topic};
use mazewright::progress::Progress;
use rand::RngExt;

use super::layouts::SAMPLES;
use super::round_trip::written;
use super::{read, read_with};
use crate::support::*;

fn damage(random: &mut Random, bytes: &mut Vec<u8>) {
    const SCRAPS: [&str; 24] = [
        "\n",
        "\n\n",
        "\r",
        " ",
        "\t",
        ",",
        ";",
        "\"",
        "'",
        "[",
        "]",
        "(",
        "#",
        "+",
        "|",
        "0",
        "1",
        "2 2\n",
        "65535",
        "18446744073709551615",
        "█",
        "\u{3000}",
        "/*",
        "Words",
    ];
    let at = random.random_range(0..=bytes.len());
    let span = at..(at + random.random_range(0..12)).min(bytes.len());
    match random.random_range(0..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(span)),
        2 => drop(bytes.splice(at..at, bytes[span].to_vec())),
        3 => drop(bytes.splice(at..span.end.min(at + 1), [random.random()])),
        _ => drop(bytes.splice(at..at, SCRAPS[random.random_range(0..SCRAPS.len())].bytes())),
    }
}

#[test]
fn no_damaged_file_panics_nor_does_any_answer_to_its_doubts() {
    let random = &mut seeded(11);
    let own = Format::ALL.map(|format| written(format, &maze(COURTYARD)));
    let files: Vec<Vec<u8>> = SAMPLES.iter().map(|&(text, _)| text.into()).chain(own).collect();
    let (mut opened, mut refused) = (0, 0);
    for file in files.iter().cycle().take(60_000) {
        let mut bytes = file.clone();
        (0..random.random_range(1..6)).for_each(|_| damage(random, &mut bytes));
        match read(&bytes) {
            Ok(_) => opened += 1,
            Err(ReadError::Doubt(doubt)) => {
                assert!(
                    !doubt.candidates.is_empty() || doubt.question.topic() == Topic::Lines,
                    "{doubt:?}"
                );
                doubt.candidates.iter().for_each(|answer| drop(read_with(&bytes, &answer.hints)));
            }
            Err(_) => refused += 1,
        }
    }
    assert!(opened > 1000 && refused > 1000, "{opened} opened, {refused} refused");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((1 << 30) + 1).unwrap();
    assert!(matches!(file::load(huge.path()), Err(ReadError::FileTooLarge)));
}

#[test]
fn a_reading_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Ron) {
        let reading = file::read(&written(format, &maze(COURTYARD)), &Hints::default(), &progress);
        assert!(matches!(reading, Err(ReadError::Cancelled(_))), "{format:?}");
    }
}
