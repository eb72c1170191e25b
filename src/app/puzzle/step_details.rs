//! Draws the card beside a hint: the ways that its step compares, or the cases and the chain of a what-if.

use super::sentences::Narrator;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{Bindings, ElementRef};
use crate::engine::puzzle::{Puzzle, Step};

/// Draws a button for each of a step's ways or cases, and a sentence for each link of a what-if's chain.
pub fn draw(
    puzzle: &Puzzle,
    step: &Step,
    choice: Option<usize>,
    words: &Words,
    bindings: &mut Bindings,
) {
    let narrator = Narrator::new(puzzle, words);
    let case_index = choice.unwrap_or(0);
    if let Some(case) = step.cases.get(case_index) {
        let links: Vec<String> = case
            .chain
            .iter()
            .map(|link| narrator.deduction(link))
            .collect();
        bindings.lines(Id::PuzzleChain, &links);
        bindings.text(Id::PuzzleConflict, &narrator.conflict(case.conflict));
        bindings.show_if(Id::PuzzleDetails, !links.is_empty());
        if step.cases.len() > 1 {
            let label = |index: usize| words.say(msg::CASE_NUMBER, [&(index + 1)]);
            draw_choices(step.cases.len(), &label, Some(case_index), bindings);
        }
    } else if step.ways.len() > 1 {
        bindings.show(Id::PuzzleDetails);
        bindings.show(Id::PuzzleWaysTitle);
        let label = |index: usize| narrator.cells(step.ways[index]);
        draw_choices(step.ways.len(), &label, choice, bindings);
    }
}

fn draw_choices(
    count: usize,
    label: &dyn Fn(usize) -> String,
    chosen: Option<usize>,
    bindings: &mut Bindings,
) {
    let mut buttons = Vec::new();
    for index in 0..count {
        let mut button = Bindings::option(&index.to_string(), &label(index));
        button.pressed(ElementRef::Root, chosen == Some(index));
        buttons.push(button);
    }
    bindings.rows(Id::PuzzleChoices, buttons);
}
