//! The public names that a row gives its op. Only the generator of the Java code reads them.

/// Where a name is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A link of `Transforms`, by the first word of its class: static, with a form that works in place.
    Transforms(&'static str),
    Math,
    Nn,
    Base,
    SdMath,
    SdNn,
    SdBase,
    Bitwise,
    SdBitwise,
    SdLinalg,
    SdRandom,
    Loss,
    SdLoss,
    /// `SDVariable`, which is itself the first operand.
    Variable,
    /// `Derivatives`: a gradient times the op's slope.
    Derivatives,
    /// An op object of the compat artifact, which calls one of the op's eager methods.
    Object,
    /// An op object that extends `DynamicCustomOp`, under the op's custom name.
    CustomObject,
    /// An op object whose second operand lies along some axes of the first.
    BroadcastObject,
    /// An op object that ND4J has dropped.
    OldObject,
    /// `Np`, by NumPy's rules. Either operand of a binary op may be a number.
    Np,
    /// A name for `DynamicCustomOp`.
    Custom,
}

/// How a binary op's second operand is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Second {
    Array,
    /// A `Number`, which keeps the type of its class.
    Number,
    /// A `double`.
    Real,
    /// A `double` that leaves an integer array its type if it is a whole number.
    Whole,
    /// Not at all: it has this value.
    Fixed(f64),
}

/// What `dup = false` does in `Transforms`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dup {
    Overwrites,
    /// There is no such form.
    Absent,
    /// The result is a new array all the same.
    Ignored,
    /// The result is the operand, which is not written.
    Untouched,
}

/// What a method gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gives {
    Value,
    Slope,
    SlopeTimesGradient,
}

/// Which of a reduction's arguments a name offers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Offers {
    Nothing,
    Axes,
    AxesAndKeep,
}

/// One public name of an op: a place, changed by the methods below.
#[derive(Clone, Copy)]
pub struct Name {
    pub place: Place,
    pub called: Option<&'static str>,
    pub second: Second,
    pub default: Option<f64>,
    pub operand: Option<&'static str>,
    pub swapped: bool,
    pub left_type: bool,
    pub default_order: bool,
    pub dup: Dup,
    pub gives: Gives,
    pub node: Option<&'static str>,
    pub offers: Offers,
    pub bias_flag: bool,
    pub twinned: bool,
    pub fixing: &'static [(&'static str, &'static str)],
    pub meaning: Option<&'static str>,
    pub taking: Option<&'static [&'static str]>,
}

const fn at(place: Place) -> Name {
    Name {
        place,
        called: None,
        second: Second::Array,
        default: None,
        operand: None,
        swapped: false,
        left_type: false,
        default_order: false,
        dup: Dup::Overwrites,
        gives: Gives::Value,
        node: None,
        offers: Offers::AxesAndKeep,
        bias_flag: false,
        twinned: false,
        fixing: &[],
        meaning: None,
        taking: None,
    }
}

pub const ELEMENTARY: Name = at(Place::Transforms("Elementary"));
pub const TRIGONOMETRIC: Name = at(Place::Transforms("Trigonometric"));
pub const ACTIVATION: Name = at(Place::Transforms("Activation"));
pub const PAIRWISE: Name = at(Place::Transforms("Pairwise"));
pub const MATH: Name = at(Place::Math);
pub const NN: Name = at(Place::Nn);
pub const BASE: Name = at(Place::Base);
pub const SD_MATH: Name = at(Place::SdMath);
pub const SD_NN: Name = at(Place::SdNn);
pub const SD_BASE: Name = at(Place::SdBase);
pub const BITWISE: Name = at(Place::Bitwise);
pub const SD_LINALG: Name = at(Place::SdLinalg);
pub const SD_RANDOM: Name = at(Place::SdRandom);
pub const LOSS: Name = at(Place::Loss);
pub const SD_LOSS: Name = Name { node: Some("loss"), ..at(Place::SdLoss) };
pub const VARIABLE: Name = at(Place::Variable);
pub const DERIVATIVES: Name = Name { gives: Gives::SlopeTimesGradient, ..at(Place::Derivatives) };
pub const OBJECT: Name = at(Place::Object);
pub const CUSTOM_OBJECT: Name = at(Place::CustomObject);
pub const BROADCAST_OBJECT: Name = at(Place::BroadcastObject);
pub const OLD_OBJECT: Name = at(Place::OldObject);
pub const NP: Name = at(Place::Np);
pub const CUSTOM: Name = at(Place::Custom);

macro_rules! options {
    ($($(#[$doc:meta])* $option:ident($($given:ident: $type:ty)?) => $field:ident = $value:expr;)*) => {
        impl Name {$(
            $(#[$doc])*
            pub fn $option(self $(, $given: $type)?) -> Self {
                Self { $field: $value, ..self }
            }
        )*}
    };
}

options! {
    /// Under this name and not the row's.
    called(name: &'static str) => called = Some(name);
    /// The one overload has these operands and parameters, by their Java names. The others are absent or have their defaults.
    taking(names: &'static [&'static str]) => taking = Some(names);
    /// These parameters, by their Java names, are not offered and have these Java values.
    fixing(values: &'static [(&'static str, &'static str)]) => fixing = values;
    /// A graph's namespace has the name too, as it has those of the element-wise ops and the reductions without asking.
    twinned() => twinned = true;
    /// With this doc and not the row's.
    meaning(doc: &'static str) => meaning = Some(doc);
    /// The second operand is a `Number`.
    number() => second = Second::Number;
    /// The second operand is a `double`.
    real() => second = Second::Real;
    /// The second operand is a `double`, and an integer if it is whole.
    whole() => second = Second::Whole;
    /// The second operand is always `value`.
    fixed(value: f64) => second = Second::Fixed(value);
    /// The second operand of an op object or a custom op is a `double` that may be left out.
    by_default(value: f64) => default = Some(value);
    /// The second operand has another name here.
    operand(name: &'static str) => operand = Some(name);
    /// The method takes the second operand first.
    swapped() => swapped = true;
    /// The result has the first operand's type, even if the second has fractions.
    left_type() => left_type = true;
    /// The result has the default order and not its operand's.
    default_order() => default_order = true;
    without_dup() => dup = Dup::Absent;
    ignoring_dup() => dup = Dup::Ignored;
    untouched_in_place() => dup = Dup::Untouched;
    /// The method gives the op's derivative, and its name ends in `Derivative`.
    slope() => gives = Gives::Slope;
    /// The same, times a gradient.
    slope_times_gradient() => gives = Gives::SlopeTimesGradient;
    /// A result that is given no name is called after `name`, on which programs may rely.
    node(name: &'static str) => node = Some(name);
    without_keep() => offers = Offers::Axes;
    without_axes() => offers = Offers::Nothing;
    /// A flag `biasCorrected` chooses between this row and the one with `Population` before its name.
    bias_flag() => bias_flag = true;
}
