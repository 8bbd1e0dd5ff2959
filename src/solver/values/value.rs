//! The value of a game: a nimber, a number, or any other canonical form.

use super::{Dyadic, Form, Forms};
use crate::solver::{Meter, Nimber, Stop};
use std::sync::Arc;

/// What a game is worth in normal play. It is cheap to clone, and needs no table to be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    name: Arc<str>,
    /// The two terms, if the value is a number plus a nimber.
    number_and_star: Option<Arc<(Dyadic, Nimber)>>,
    /// Whether it is the value of a game in which both players have the same moves.
    is_grundy: bool,
}

impl Value {
    /// The name is cut short past `most_bytes`.
    pub(super) fn of_form(form: Form, most_bytes: usize, forms: &Forms, meter: &mut Meter) -> Result<Self, Stop> {
        let terms = forms.as_number_and_star(form).map(|(number, star)| Arc::new((number.clone(), Nimber(star))));
        Ok(Self { name: forms.name(form, most_bytes, meter)?.into(), number_and_star: terms, is_grundy: false })
    }

    /// Its usual name, such as `*3`, `1/2` or `{1|0}`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name for reading. A sum is spelt out, as in `1 + ∗4`, since `1*4` would be taken for a product.
    pub fn spelt_out(&self) -> String {
        let mut text = String::new();
        for letter in self.name.chars() {
            if "*↑↓⇑⇓".contains(letter) && text.ends_with(|last: char| last.is_ascii_digit()) {
                text += " + ";
            }
            text.push(if letter == '*' { '∗' } else { letter });
        }
        text
    }

    /// The text for a sentence: a Grundy value as a bare number, and any other value spelt out.
    pub fn in_words(&self) -> String {
        self.grundy().map_or_else(|| self.spelt_out(), |grundy| grundy.0.to_string())
    }

    /// The text for a table of data: a Grundy value as a bare number, and any other value by its name.
    pub fn label(&self) -> String {
        self.grundy().map_or_else(|| self.name.to_string(), |grundy| grundy.0.to_string())
    }

    pub fn number(&self) -> Option<&Dyadic> {
        if let Some((number, Nimber(0))) = self.number_and_star.as_deref() { Some(number) } else { None }
    }

    pub fn nimber(&self) -> Option<Nimber> {
        let (number, star) = self.number_and_star.as_deref()?;
        number.sign().is_eq().then_some(*star)
    }

    /// Its nimber, if it is the value of an impartial game. A partizan game may equal a nimber, but has no Grundy value.
    pub fn grundy(&self) -> Option<Nimber> {
        if self.is_grundy { self.nimber() } else { None }
    }
}

/// The value of an impartial game.
impl From<Nimber> for Value {
    fn from(grundy: Nimber) -> Self {
        Self {
            name: grundy.to_string().into(),
            number_and_star: Some(Arc::new((Dyadic::default(), grundy))),
            is_grundy: true,
        }
    }
}
