/// 1, 2, 5, 10, 20, 50 and so on, to past the cells of any maze: the steps of rulers and speeds.
pub fn round_numbers() -> impl Iterator<Item = usize> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)))
}
