use crate::Result;
use crate::codec::{self, SaveOptions, npy};
use crate::complex::{ComplexArray, pair_layout, part_layout};
use crate::jni::reply::Answer;
use crate::jni::{Arguments, Reply};
use std::path::Path;

/// Java keeps a complex array as the real array of its pairs.
fn complex(a: &mut Arguments<'_>) -> Result<ComplexArray> {
    ComplexArray::from_pairs(a.array()?)
}

impl Answer for ComplexArray {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        self.into_pairs().write(reply)
    }
}

fn save(path: &str, array: &ComplexArray) -> Result<()> {
    codec::replace_file(Path::new(path), &SaveOptions::default(), 0, &mut |out| npy::complex::write(array, out))
}

commands! {
    /// Complex arrays.
    ComplexCommand {
        FromParts => |a| ComplexArray::from_parts(&a.array()?, a.optional(Arguments::array)?.as_ref(), a.order()?),
        Part => |a| part_layout(&a.layout()?, a.flag()?),
        Pairs => |a| pair_layout(&a.layout()?),
        Copy => |a| complex(a)?.copy_as(a.row()?, a.order()?),
        Assign => |a| complex(a)?.assign(&complex(a)?),
        Binary => |a| complex(a)?.binary(a.row()?, &complex(a)?),
        Conj => |a| complex(a)?.conj(),
        Exp => |a| complex(a)?.exp(),
        Abs => |a| complex(a)?.abs(),
        Angle => |a| complex(a)?.angle(),
        Fft => |a| complex(a)?.fft(a.int()?, a.flag()?),
        Load => |a| codec::with_file(Path::new(a.text()?), None, |mut input| npy::complex::read(&mut input)),
        Save => |a| save(a.text()?, &complex(a)?),
    }
}
