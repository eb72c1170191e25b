//! The coach's replies as lists of whole numbers, which take the page far less code to read than named fields.

use super::{Advice, Dossier, Hint, Judgement, Piece, Tendency};
use crate::engine::{Explanation, Reason};
use crate::model::{Cell, CellSet};

/// A value that can be written as numbers and read back.
pub trait Figures: Sized {
    fn write(&self, out: &mut Vec<u32>);
    fn read(from: &mut &[u32]) -> Option<Self>;

    fn figures(&self) -> Vec<u32> {
        let mut out = Vec::new();
        self.write(&mut out);
        out
    }
}

impl Figures for u32 {
    fn write(&self, out: &mut Vec<u32>) {
        out.push(*self);
    }

    fn read(from: &mut &[u32]) -> Option<u32> {
        from.split_off_first().copied()
    }
}

macro_rules! as_one_number {
    ($($kind:ty: $write:expr, $read:expr;)*) => {$(
        impl Figures for $kind {
            fn write(&self, out: &mut Vec<u32>) {
                out.push($write(*self));
            }

            fn read(from: &mut &[u32]) -> Option<Self> {
                u32::read(from).and_then($read)
            }
        }
    )*};
}

as_one_number! {
    i32: i32::cast_unsigned, |number| Some(number.cast_signed());
    u8: u32::from, |number| number.try_into().ok();
    bool: u32::from, |number| Some(number > 0);
    Cell: |cell: Cell| cell.index() as u32, |number| Some(Cell::from_index(number as usize));
    Reason: |reason| reason as u32, |number| Reason::ALL.get(number as usize).copied();
}

macro_rules! field_by_field {
    ($($kind:ident { $($field:ident),* })*) => {$(
        impl Figures for $kind {
            fn write(&self, out: &mut Vec<u32>) {
                $(self.$field.write(out);)*
            }

            fn read(from: &mut &[u32]) -> Option<Self> {
                Some($kind { $($field: Figures::read(from)?),* })
            }
        }
    )*};
}

field_by_field! {
    Explanation { reason, cells, length }
    Advice { cell, chance, why }
    Hint { exact, shots }
    Judgement { cost, luck, chance, exact, why, better }
    Piece { par, left, unfired, shots }
    Tendency { map, cost, margin }
    Dossier { hiding, firing }
}

impl Figures for CellSet {
    fn write(&self, out: &mut Vec<u32>) {
        self.iter().collect::<Vec<_>>().write(out);
    }

    fn read(from: &mut &[u32]) -> Option<CellSet> {
        (0..u32::read(from)?).try_fold(CellSet::EMPTY, |cells, _| Some(cells | Cell::read(from)?.into()))
    }
}

impl<T: Figures> Figures for Vec<T> {
    fn write(&self, out: &mut Vec<u32>) {
        out.push(self.len() as u32);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(from: &mut &[u32]) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..u32::read(from)? {
            items.push(T::read(from)?);
        }
        Some(items)
    }
}

impl<T: Figures> Figures for Option<T> {
    fn write(&self, out: &mut Vec<u32>) {
        self.is_some().write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(from: &mut &[u32]) -> Option<Option<T>> {
        if bool::read(from)? { T::read(from).map(Some) } else { Some(None) }
    }
}
