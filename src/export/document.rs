use super::drawing::Drawing;
use crate::picture::View;

/// Pages that show searches: slides, or an exam sheet and its key.
pub(super) trait Document: Send + Sync {
    /// The searches that it shows.
    fn view(&self) -> &View;

    /// How many pages it has: one or more.
    fn page_count(&self) -> usize;

    /// The page at `place`, from 0.
    fn page(&self, place: usize) -> Drawing<'_>;

    /// The lines that the user wrote, besides the title.
    fn own_lines(&self) -> &[String] {
        &[]
    }
}
