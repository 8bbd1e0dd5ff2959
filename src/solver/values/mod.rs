//! The values of games in normal play, and what follows from them.

mod dyadic;
mod forms;
mod names;
mod partizan;
mod sums;
mod value;

pub use dyadic::Dyadic;
pub use forms::{Form, Forms};
pub(super) use partizan::{AnyPartizan, FormTables};
pub use partizan::{Partizan, Valuer};
pub use sums::{OptionValue, OptionValues, ValueOf};
pub use value::Value;
