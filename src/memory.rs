//! Whether there is memory for a job, asked before the job begins.

/// A smaller need is not worth a question to the system.
const LEAST_ASKED: usize = 8 << 20;
/// What a job takes beside its tables: stacks, buffers and the allocator's own reserve.
const HEADROOM: usize = 128 << 20;

/// A job needs more memory than can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(out_of_memory, megabytes = bytes.div_ceil(1_000_000)))]
pub struct OutOfMemory {
    /// What the job asked for.
    pub bytes: usize,
}

/// Fails unless `bytes` more can be had now.
///
/// ```
/// assert!(mazewright::memory::ensure(1000).is_ok());
/// assert!(mazewright::memory::ensure(usize::MAX).is_err());
/// ```
pub fn ensure(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes < LEAST_ASKED {
        return Ok(());
    }
    let bytes = bytes.saturating_add(HEADROOM);
    let fits = available().is_none_or(|free| bytes <= free) && can_reserve(bytes);
    if fits { Ok(()) } else { Err(OutOfMemory { bytes }) }
}

/// A mapping that is never touched costs nothing, and meets every limit set on the process. The
/// allocator is asked only where there are no mappings, as it ends a subcommand that it refuses.
fn can_reserve(bytes: usize) -> bool {
    match memmap2::MmapMut::map_anon(bytes) {
        Err(error) if error.kind() == std::io::ErrorKind::Unsupported => {
            std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok()
        }
        mapped => mapped.is_ok(),
    }
}

/// What Linux could really give. It promises more than that, and kills the process that uses it.
fn available() -> Option<usize> {
    let table = std::fs::read_to_string("/proc/meminfo").ok()?;
    let kibibytes = |name| {
        let entry = table.lines().find_map(|line| line.strip_prefix(name))?;
        entry.split_whitespace().next()?.parse::<usize>().ok()
    };
    Some((kibibytes("MemAvailable:")? + kibibytes("SwapFree:")?).saturating_mul(1024))
}
