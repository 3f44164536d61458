//! Remarks on text that was read, but may mean something else.

wire_structs! {
    /// How a piece of the text was read, and the other reading.
    pub struct Notice {
        /// Names both readings.
        pub message: String,
        /// The first character that it is about, counting code points from 0.
        pub start: usize,
        /// The character after the last.
        pub end: usize,
        /// The whole text, spelled so that it has the other reading.
        pub fixes: Vec<String>,
    }
}
