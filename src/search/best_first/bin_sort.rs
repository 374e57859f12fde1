/// Up to this many items, the standard sort is as fast.
const FEW: usize = 12;
const BINS_AN_ITEM: usize = 2;

/// A stable sort for keys that are spread evenly over all of `u32`, as multiples of √2 are over a
/// bucket. It deals the items into bins, and few bins then need sorting.
pub(super) struct BinSort<T> {
    spare: Vec<T>,
    ends: Vec<u32>,
}

impl<T> Default for BinSort<T> {
    fn default() -> Self {
        Self { spare: Vec::new(), ends: Vec::new() }
    }
}

impl<T: Copy> BinSort<T> {
    /// Sorts `items`, and may drop those that are not `wanted`.
    #[inline(never)]
    pub fn sort(
        &mut self,
        items: &mut Vec<T>,
        key: impl Fn(&T) -> u32,
        wanted: impl Fn(&T) -> bool,
    ) {
        if items.len() <= FEW {
            return items.sort_by_key(key);
        }
        let bins = BINS_AN_ITEM * items.len();
        let bin = |item: &T| ((u64::from(key(item)) * bins as u64) >> u32::BITS) as usize;
        self.ends.clear();
        self.ends.resize(bins + 1, 0);
        self.spare.clone_from(items);
        let (ends, spare, mut kept) = (&mut self.ends[..], &mut self.spare[..], 0);
        // Which items are wanted cannot be predicted, so nothing branches on it.
        for item in items.iter() {
            let is_wanted = wanted(item);
            spare[kept] = *item;
            kept += usize::from(is_wanted);
            ends[bin(item) + 1] += u32::from(is_wanted);
        }
        let mut total = 0;
        for end in ends.iter_mut() {
            total += *end;
            *end = total;
        }
        items.truncate(kept);
        let items = &mut items[..];
        for item in &spare[..kept] {
            let end = &mut ends[bin(item)];
            items[*end as usize] = *item;
            *end += 1;
        }
        for at in 1..items.len() {
            if key(&items[at - 1]) > key(&items[at]) {
                let bin = bin(&items[at]);
                let start = bin.checked_sub(1).map_or(0, |before| ends[before]);
                items[start as usize..ends[bin] as usize].sort_by_key(&key);
            }
        }
    }
}
