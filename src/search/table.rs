use std::cell::Cell;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;
/// Below this many bytes, clearing a huge page costs more than faulting in small ones.
const MAPPED_FROM: usize = 512 << 10;

/// A zeroed array that takes memory only where it is written.
///
/// On a large maze, faulting in fresh pages takes longer than the search itself, so large tables
/// ask the system for huge pages.
pub(crate) enum Table<T> {
    Heap(Vec<T>),
    Mapped { map: MmapMut, bytes: Range<usize> },
}

impl<T: Pod> Table<T> {
    pub fn zeroed(len: usize) -> Self {
        let size = len * size_of::<T>();
        if size >= MAPPED_FROM
            && let Ok(map) = MmapMut::map_anon(size.next_multiple_of(HUGE_PAGE) + HUGE_PAGE)
        {
            // Only advice: where it is refused, the table has ordinary pages.
            #[cfg(target_os = "linux")]
            map.advise(memmap2::Advice::HugePage).ok();
            let start = map.as_ptr().align_offset(HUGE_PAGE);
            return Self::Mapped { map, bytes: start..start + size };
        }
        Self::Heap(vec![T::zeroed(); len])
    }

    /// The items, for several owners to write.
    pub fn shared(&mut self) -> &[Cell<T>] {
        Cell::from_mut(&mut self[..]).as_slice_of_cells()
    }
}

impl<T: Pod> Deref for Table<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped { map, bytes } => bytemuck::cast_slice(&map[bytes.clone()]),
        }
    }
}

impl<T: Pod> DerefMut for Table<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped { map, bytes } => bytemuck::cast_slice_mut(&mut map[bytes.clone()]),
        }
    }
}
