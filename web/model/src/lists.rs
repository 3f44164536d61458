//! How much of a long list is shown before the rest is asked for.

/// The characters that a list of equally good moves may take.
const ROOM_FOR_TIES: usize = 32;
/// What stands between two equally good moves.
pub const TIE_JOINT: &str = " or ";

/// How many of `count` items are listed where there is room for `usual`. One more is listed, since
/// the button for the rest would take its line.
pub fn listed_count(count: usize, usual: usize) -> usize {
    if count <= usual + 1 { count } else { usual }
}

/// How many of the equally good moves with these `labels` are named. The first always is.
pub fn named_tie_count(labels: &[String]) -> usize {
    let mut length = 0;
    for (index, label) in labels.iter().enumerate() {
        length += label.chars().count();
        if index > 0 && length > ROOM_FOR_TIES {
            return index;
        }
        length += TIE_JOINT.len();
    }
    labels.len()
}

#[cfg(test)]
mod tests {
    use super::{listed_count, named_tie_count};

    #[test]
    fn a_single_item_is_never_hidden() {
        assert_eq!([0, 8, 9, 10].map(|count| listed_count(count, 8)), [0, 8, 9, 8]);
    }

    #[test]
    fn ties_are_named_while_they_fit() {
        let count = |lengths: &[usize]| {
            let labels: Vec<_> = lengths.iter().map(|&length| "↑".repeat(length)).collect();
            named_tie_count(&labels)
        };
        assert_eq!(count(&[]), 0);
        assert_eq!(count(&[100, 1]), 1);
        assert_eq!(count(&[14, 14, 1]), 2);
        assert_eq!(count(&[14, 15]), 1);
    }
}
