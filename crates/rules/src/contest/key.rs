//! The keys by which positions are looked up.

use core::hash::{Hash, Hasher};

/// A hash of a position as the player to move sees it, so that G with Left to move has the key of
/// −G with Right to move. The key of a sum is the sum of its terms' keys.
pub(crate) type PositionKey = u128;

/// The key of whatever `spelling` stands for.
#[inline]
pub(crate) fn hash(spelling: &impl Hash) -> PositionKey {
    let mut hasher = WideHasher([0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344]);
    spelling.hash(&mut hasher);
    let [low, high] = hasher.0;
    u128::from(high) << 64 | u128::from(low)
}

/// Two unrelated hashes. Since keys are added, neither may be linear, as the hash of a `Map` is.
struct WideHasher([u64; 2]);

impl Hasher for WideHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        for half in &mut self.0 {
            *half = scrambled(*half ^ word);
        }
    }

    #[inline]
    fn write_u128(&mut self, words: u128) {
        self.write_u64(words as u64);
        self.write_u64((words >> 64) as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(size_of::<u64>()) {
            let mut word = [0; size_of::<u64>()];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0[0]
    }
}

/// Each bit of the result depends on every bit of `word`. The constants are those of SplitMix64.
#[inline]
fn scrambled(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
