//! The values of games in normal play, and what follows from them.

mod arithmetic;
mod by_definition;
mod canonical;
mod dyadic;
mod forms;
mod names;
mod number_up_star;
mod partizan;
mod portable;
mod sums;
mod thermograph;
mod value;

pub use by_definition::ByDefinition;
pub use dyadic::Dyadic;
pub use forms::{Form, Forms};
pub use number_up_star::NumberUpStar;
pub(super) use partizan::{AnyPartizan, FormTables};
pub use partizan::{Partizan, Valuer, option_forms_one_by_one};
pub use portable::PortableForm;
pub use sums::{Cooled, OptionValue, OptionValues, ThermographOf, ValueOf, ValuesOf};
pub use thermograph::Thermograph;
pub use value::Value;
