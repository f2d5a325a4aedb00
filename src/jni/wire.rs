//! The words of the scratch block. Each value starts with a head, `tag | count << 8`.
//!
//! A layout is `order, offset, rank, extents.., strides..`; in a reply, the element count, the start
//! and length of the span, the element-wise stride and whether it is plain follow.

table! {
    /// The kind of a value in the scratch block.
    pub enum WireTag {
        /// An absent optional value.
        None,
        /// `count` is the data type; one word holds the integer, or the bits of a DOUBLE.
        Number,
        /// `count` words.
        Integers,
        /// `count` bytes of UTF-8, padded to whole words.
        Text,
        /// `count` values follow.
        List,
        /// The fields of a record follow.
        Record,
        /// A layout.
        Layout,
        /// `count` is the data type, plus 256 if writable; then address, bytes and layout. In a reply, the handle comes first.
        NativeArray,
        /// An array inside the block. In a reply: layout and elements. As an argument: the word at which
        /// its span lies, the span's bytes, its first position, the number of words to skip, those words, and the layout.
        SmallArray,
        /// `count` is the kind of error; its message follows.
        Failure,
    }
}

/// The bit of an array's count that allows writes.
pub const WRITABLE: usize = 256;
