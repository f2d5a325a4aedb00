//! The families of element-wise ops.

/// What kind of result a table row gives. Each dialect maps a family to a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typing {
    /// A number of any type, whole for whole operands.
    Arithmetic,
    /// Arithmetic, and an integer zero as the second operand is an error.
    Quotient,
    /// A quotient whose kernel is given the operands exchanged.
    ReversedQuotient,
    /// Arithmetic that depends on the width, so it is never computed in a wider type.
    Bitwise,
    /// A fraction, whatever the operands are.
    Real,
    /// A truth, from the operands' exact values.
    Predicate,
    /// A truth, from operands read as BOOL.
    Logical,
}
