//! How the boards of one input follow each other.

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    One,
    /// Their number comes first.
    Counted {
        most: usize,
    },
    /// `0 0` comes last.
    UntilZeros {
        most: usize,
    },
    ToTheEnd,
}

impl Framing {
    pub fn most(self) -> usize {
        match self {
            Self::One => 1,
            Self::Counted { most } | Self::UntilZeros { most } => most,
            Self::ToTheEnd => usize::MAX,
        }
    }
}
