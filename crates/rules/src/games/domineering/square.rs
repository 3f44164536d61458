//! Regions on a square of 8×8 bits, a row to a byte, where each reflection is a few shifts.

/// How many bits apart the rows are. The last column stays empty, so no shift wraps around.
pub(super) const STRIDE: usize = 8;

/// The least of the images of `cells` that are no wider than they are tall, in the square's first
/// corner, and whether it lies a quarter turn from them. There must be some cells.
#[inline]
pub(super) fn least_image(cells: u64) -> (u64, bool) {
    let rows_together = [32, 16, 8].into_iter().fold(cells, |rows, shift| rows | rows >> shift);
    let columns = rows_together as u8;
    let width = u8::BITS - columns.leading_zeros() - columns.trailing_zeros();
    let cornered = cells >> ((cells.trailing_zeros() & !7) + columns.trailing_zeros());
    let height = u8::BITS - cornered.leading_zeros() / 8;
    let upright =
        if width <= height { least_reflection(cornered, width, height) } else { u64::MAX };
    let turned = if height <= width {
        least_reflection(transposed(cornered), height, width)
    } else {
        u64::MAX
    };
    (upright.min(turned), turned < upright)
}

#[inline]
fn least_reflection(cells: u64, width: u32, height: u32) -> u64 {
    let upside_down = |image: u64| image.swap_bytes() >> (8 * (8 - height));
    let mirrored = cells.reverse_bits().swap_bytes() >> (8 - width);
    cells.min(upside_down(cells)).min(mirrored.min(upside_down(mirrored)))
}

/// Exchanges the cells across the diagonal of each block of 2×2, then 4×4, then 8×8.
#[inline]
fn transposed(mut cells: u64) -> u64 {
    for (distance, above_diagonal) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let differing = (cells ^ cells >> distance) & above_diagonal;
        cells ^= differing | differing << distance;
    }
    cells
}
