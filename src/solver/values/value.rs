//! The value of a game: a nimber, a number, or any other canonical form.

use super::{Dyadic, Form, Forms};
use crate::solver::{Meter, Nimber, Outcome, Stop};
use std::sync::Arc;

/// What a game is worth in normal play. It is cheap to clone, and needs no table to be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// `None` if the value is too long to print.
    names: Option<[Arc<str>; 2]>,
    /// The two terms, if the value is a number plus a nimber.
    number_and_star: Option<Arc<(Dyadic, Nimber)>>,
    class: Outcome,
    /// Whether it is the value of a game in which both players have the same moves.
    is_grundy: bool,
}

/// Stands for a name that is too long to print.
const FOLDED: &str = "{…}";

impl Value {
    /// The value counts as too long to print past `most_bytes`.
    pub fn of_form(form: Form, most_bytes: usize, forms: &mut Forms, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            names: forms.names(form, most_bytes, meter)?.map(|names| [names.in_braces.into(), names.in_books.into()]),
            number_and_star: forms.as_number_and_star(form).map(|(number, star)| (number.clone(), Nimber(star)).into()),
            class: forms.class(form, meter)?,
            is_grundy: false,
        })
    }

    /// Its name in game text, such as `*3`, `1/2` or `{1|-1}`.
    pub fn name(&self) -> &str {
        self.names.as_ref().map_or(FOLDED, |[in_braces, _]| in_braces)
    }

    pub fn is_too_long_to_print(&self) -> bool {
        self.names.is_none()
    }

    /// Who wins a game that has this value.
    pub fn class(&self) -> Outcome {
        self.class
    }

    /// Its name as the books write it, such as `1∗`, `±1` or `tiny(2)`.
    pub fn book_name(&self) -> String {
        self.names.as_ref().map_or(FOLDED, |[_, in_books]| in_books).replace('*', "∗")
    }

    /// Its name for a sentence. A number with a nimber is spelt out, as in `1 + ∗4`, lest it be taken for a product.
    pub fn spelt_out(&self) -> String {
        let name = self.book_name();
        match name.find(['∗', '↑', '↓', '⇑', '⇓']) {
            Some(end @ 1..) if !name.contains(['{', '(']) => format!("{} + {}", &name[..end], &name[end..]),
            _ => name,
        }
    }

    /// The text for a sentence: a Grundy value as a bare number, and any other value spelt out.
    pub fn in_words(&self) -> String {
        self.grundy().map_or_else(|| self.spelt_out(), |grundy| grundy.0.to_string())
    }

    /// The text for a table of data: a Grundy value as a bare number, and any other value by its name.
    pub fn label(&self) -> String {
        self.grundy().map_or_else(|| self.name().into(), |grundy| grundy.0.to_string())
    }

    pub fn number(&self) -> Option<&Dyadic> {
        if let Some((number, Nimber(0))) = self.number_and_star.as_deref() { Some(number) } else { None }
    }

    pub fn nimber(&self) -> Option<Nimber> {
        let (number, star) = self.number_and_star.as_deref()?;
        number.sign().is_eq().then_some(*star)
    }

    /// Its nimber, if it is the value of an impartial game.
    /// A partizan game may equal a nimber, but has no Grundy value.
    pub fn grundy(&self) -> Option<Nimber> {
        if self.is_grundy { self.nimber() } else { None }
    }
}

/// The value of an impartial game.
impl From<Nimber> for Value {
    fn from(grundy: Nimber) -> Self {
        Self {
            names: Some([(); 2].map(|()| grundy.to_string().into())),
            class: Outcome::green_if(grundy == Nimber(0)),
            number_and_star: Some(Arc::new((Dyadic::default(), grundy))),
            is_grundy: true,
        }
    }
}
