//! Turns bytes into text.

use encoding_rs::UTF_8;
use encoding_rs_rw::DecodingReader;
use std::io::BufRead;

/// Reads `bytes` as UTF-8, or as the UTF-16 that a byte-order mark announces.
pub fn decoder<Bytes: BufRead>(bytes: Bytes) -> DecodingReader<Bytes> {
    DecodingReader::new(bytes, UTF_8.new_decoder())
}
