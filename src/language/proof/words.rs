//! Writes a verdict out as a class would.

use super::cases::Cases;
use super::halves::Measure;
use super::sets::Quantity;
use super::{Argument, Proof, ProofResult, Prove, Verdict};
use crate::text::{joined, listed};
use itertools::Itertools;

/// What a paragraph of a proof is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Verdict,
    PlayEnds,
    FromGreen,
    FromRed,
    /// The period of the values, or the comparison with a pattern that is known.
    Inference,
}

pub struct Paragraph {
    pub subject: Subject,
    pub heading: &'static str,
    pub text: String,
    pub cases: Vec<String>,
}

const BY_AUTOMATA: &str =
    "Only the computer vouches for this step: it checks all positions at once, with finite automata.";

fn paragraph(subject: Subject, heading: &'static str, text: String) -> Paragraph {
    Paragraph { subject, heading, text, cases: Vec::new() }
}

fn tuple<T: std::fmt::Display>(numbers: &[T]) -> String {
    if let [number] = numbers { number.to_string() } else { format!("({})", joined(numbers, ", ")) }
}

impl Prove {
    /// The verdict, and then the steps of the proof if there is one.
    pub fn in_words(&self, result: &ProofResult) -> Vec<Paragraph> {
        let verdict = |heading, text| vec![paragraph(Subject::Verdict, heading, text)];
        match &result.verdict {
            Verdict::Proved(proof) => {
                let least = (self.from > 0).then(|| format!("every number at least {}", self.from));
                let limits = least.into_iter().chain(self.within.clone()).collect_vec();
                let limits = if limits.is_empty() { String::new() } else { format!(" with {}", listed(limits, "and")) };
                let text = format!("It holds for every position{limits}, however large.");
                verdict("Proved", text).into_iter().chain(self.steps(proof)).collect()
            }
            Verdict::Refuted { position, is_green } => {
                let numbers = self.axes.names.iter().zip(position).map(|(name, number)| format!("{name} = {number}"));
                let colour = if *is_green { "green" } else { "not green" };
                verdict("Refuted", format!("It fails at {}, which is {colour}.", joined(numbers, ", ")))
            }
            Verdict::Open { reason, checked_to } => {
                let checked = checked_to.map(|to| {
                    format!(" There is no counterexample with {} up to {to}.", listed(&self.axes.names, "and"))
                });
                verdict("Open", format!("It is not settled, because {reason}.{}", checked.unwrap_or_default()))
            }
        }
    }

    fn steps(&self, proof: &Proof) -> Vec<Paragraph> {
        let mut steps = match &proof.argument {
            Argument::Halves { measure, cases, .. } => {
                let ending = paragraph(Subject::PlayEnds, "Play ends", self.why_play_ends(measure));
                [ending].into_iter().chain(self.halves(cases.as_ref())).collect()
            }
            Argument::Period(period) => {
                let text = format!(
                    "From heap {} on, the values repeat every {} heaps. They do so for long enough that each later value is worked out from the same values as the one a period before, so they repeat for ever.",
                    period.start, period.length
                );
                vec![paragraph(Subject::Inference, "The values repeat", text)]
            }
        };
        let known = match (&proof.lemma, &proof.argument) {
            (Some(lemma), _) => Some(format!("The steps above prove that a position is green exactly if {lemma}.")),
            (None, Argument::Period(_)) if self.grid.game().parts.len() > 1 => Some(
                "A sum is green if the values of its parts have a nim-sum of 0. The other parts keep their values, so the green heaps repeat too.".into(),
            ),
            (None, Argument::Period(_)) => Some("The green heaps are those of value 0, so they repeat too.".into()),
            _ => None,
        };
        let inference = |known| {
            format!(
                "{known} The computer, with finite automata, finds no position at which the claim disagrees with that."
            )
        };
        steps.extend(known.map(|known| paragraph(Subject::Inference, "The claim follows", inference(known))));
        steps
    }

    fn why_play_ends(&self, measure: &Measure) -> String {
        let name = |quantity: &Quantity| match quantity {
            Quantity::Sum => joined(&self.axes.names, " + "),
            Quantity::Number(index) => self.axes.names[*index].clone(),
        };
        match measure {
            Measure::RisesTo(bound) => {
                format!("Every move raises {}, and no move is left once it passes {bound}.", name(&Quantity::Sum))
            }
            Measure::Falls(order) => match &order[..] {
                [] => "No position has a move.".into(),
                [only] => format!("Every move lowers {}, which cannot go below 0.", name(only)),
                _ => format!(
                    "Take {}, in that order. Every move lowers one of them and keeps those before it, and that cannot go on for ever.",
                    listed(order.iter().map(name), "and")
                ),
            },
        }
    }

    fn halves(&self, cases: Option<&Cases>) -> [Paragraph; 2] {
        let mut halves = [
            paragraph(
                Subject::FromGreen,
                "From green, every move is red",
                format!("No move goes from the pattern to the pattern. {BY_AUTOMATA}"),
            ),
            paragraph(
                Subject::FromRed,
                "From red, some move is green",
                format!("From any position outside the pattern, if play goes on, some move enters it. {BY_AUTOMATA}"),
            ),
        ];
        let Some(cases) = cases else { return halves };
        let by = format!("Go by the remainder of {} on division by {}.", tuple(&self.axes.names), cases.modulus);
        let small = if cases.least > 0 {
            format!(" Check the heaps below {} on the line, one by one.", cases.least)
        } else {
            String::new()
        };
        let amounts = listed(cases.steps.iter().map(|step| tuple(step)), "or");
        halves[0].text = format!("{by} From a green remainder, taking {amounts} leaves a red one.{small}");
        halves[1].text = format!("{by} From each red remainder, this move leaves a green one.{small}");
        for case in &cases.rows {
            let (own, left) = (tuple(&case.remainders), |step: &Vec<u64>| tuple(&cases.after(&case.remainders, step)));
            match &case.winning_step {
                None => halves[0].cases.push(format!("{own} → {}", joined(cases.steps.iter().map(left), ", "))),
                Some(step) => halves[1].cases.push(format!("{own}: take {} → {}", tuple(step), left(step))),
            }
        }
        halves
    }
}
