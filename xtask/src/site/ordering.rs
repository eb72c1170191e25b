//! Puts the module's similar functions next to each other, since gzip looks back only 32 kB for repeats.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef, Validator};

/// The length of the runs of bytes by which functions are compared.
const RUN: usize = 6;
/// A run that more functions have says nothing about any two of them.
const COMMON: usize = 60;
/// After this many bytes of other code, a likeness counts half.
const HALF_LIFE: f64 = 6000.0;

pub fn apply(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported =
                    imports.into_imports().flatten().filter(|import| matches!(import.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(&wasm[body.range()]),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut new_index: Vec<u32> = (0..(imported + order.len()) as u32).collect();
    for (position, &function) in order.iter().enumerate() {
        new_index[imported + function] = (imported + position) as u32;
    }
    let mut module = Module::new();
    Reordering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Validator::new().validate_all(module.as_slice())?;
    Ok(module.finish())
}

/// Always goes on with the function that shares most of itself with those just placed.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let owners = owners.entry(run).or_default();
            if owners.last() != Some(&function) {
                owners.push(function);
            }
        }
    }
    let (mut order, mut likeness) = (Vec::new(), vec![0.0; bodies.len()]);
    let mut waiting: Vec<usize> = (0..bodies.len()).rev().collect();
    while !waiting.is_empty() {
        let share = |position: &usize| likeness[waiting[*position]] / (bodies[waiting[*position]].len() + 20) as f64;
        let best = (0..waiting.len()).max_by(|a, b| share(a).total_cmp(&share(b))).unwrap_or(0);
        let placed = waiting.remove(best);
        let fading = 0.5_f64.powf(bodies[placed].len() as f64 / HALF_LIFE);
        likeness.iter_mut().for_each(|likeness| *likeness *= fading);
        let mut runs: Vec<&[u8]> = bodies[placed].windows(RUN).collect();
        runs.sort_unstable();
        runs.dedup();
        for owners in runs.iter().map(|run| &owners[run]).filter(|owners| owners.len() < COMMON) {
            owners.iter().for_each(|&owner| likeness[owner] += 1.0 / owners.len() as f64);
        }
        order.push(placed);
    }
    order
}

struct Reordering {
    order: Vec<usize>,
    new_index: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.new_index[function as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            out.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, section: CodeSectionReader) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(out, bodies[function].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_that_share_code_end_up_together() {
        let bodies: [&[u8]; 4] =
            [b"the first kind, a", b"something other 1", b"the first kind, b", b"something other 2"];
        assert_eq!(by_likeness(&bodies), [0, 2, 1, 3]);
    }
}
