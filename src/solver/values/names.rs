//! Values by their usual names, such as `1/2*` and `↑`, and in braces where they have none.

use super::forms::FormData;
use super::{Dyadic, Form, Forms};
use crate::solver::{Meter, Stop};
use rustc_hash::FxHashMap;

impl Forms {
    /// The three terms, if the form is a number plus a multiple of up plus a nimber.
    fn as_ups(&self, mut form: Form) -> Option<(&Dyadic, i64, u64)> {
        // Each further up is {x | the rest}, and changes the last bit of the nimber.
        let (mut ups, mut base) = (0i64, None);
        loop {
            let (number, further, star) = match self.data(form) {
                FormData::NumberAndStar(number, star) => (number, 0, *star),
                FormData::General([left, right]) => match (&left[..], &right[..]) {
                    (&[x], &[rest])
                        if ups >= 0
                            && self.as_number(x).is_some()
                            && base.is_none_or(|base| base == x)
                            && self.as_number(rest).is_none() =>
                    {
                        ups += 1;
                        base = Some(x);
                        form = rest;
                        continue;
                    }
                    (&[rest], &[x])
                        if ups <= 0
                            && self.as_number(x).is_some()
                            && base.is_none_or(|base| base == x)
                            && self.as_number(rest).is_none() =>
                    {
                        ups -= 1;
                        base = Some(x);
                        form = rest;
                        continue;
                    }
                    (&[a, b], &[x]) if ups >= 0 && self.are_star_apart(a, b, x) => (self.as_number(x)?, 1, 1),
                    (&[x], &[a, b]) if ups <= 0 && self.are_star_apart(a, b, x) => (self.as_number(x)?, -1, 1),
                    _ => return None,
                },
            };
            return base.is_none_or(|base| self.as_number(base) == Some(number)).then_some((
                number,
                ups + further,
                star ^ (ups & 1) as u64,
            ));
        }
    }

    /// Whether `x` is a number, and `a` and `b` are x and x* in either order.
    fn are_star_apart(&self, a: Form, b: Form, x: Form) -> bool {
        let starred = self.as_number(x).map(|number| (number, 1));
        starred.is_some()
            && [[a, b], [b, a]].iter().any(|&[plain, other]| plain == x && self.as_number_and_star(other) == starred)
    }

    /// A name longer than `most_bytes` ends in an ellipsis.
    pub fn name(&self, form: Form, most_bytes: usize, meter: &mut Meter) -> Result<String, Stop> {
        let mut names = FxHashMap::<Form, String>::default();
        let (mut waiting, mut claim) = (vec![form], meter.claim(0)?);
        while let Some(next) = waiting.pop()
            && !names.contains_key(&form)
        {
            let mut name = match (self.as_ups(next), self.data(next)) {
                _ if names.contains_key(&next) => continue,
                (Some((number, ups, star)), _) => name_of_terms(number, ups, star),
                (None, FormData::General(options)) => {
                    let unnamed: Vec<Form> = options
                        .iter()
                        .flat_map(|side| side.iter().copied())
                        .filter(|option| !names.contains_key(option))
                        .collect();
                    if !unnamed.is_empty() {
                        waiting.push(next);
                        waiting.extend(unnamed);
                        continue;
                    }
                    let side = |options: &[Form]| {
                        let mut named: Vec<&str> = options.iter().map(|option| names[option].as_str()).collect();
                        named.sort_by_key(|name| (name.len(), *name != "0", *name));
                        named.join(",")
                    };
                    format!("{{{}|{}}}", side(&options[0]), side(&options[1]))
                }
                (None, FormData::NumberAndStar(..)) => return Err(Stop::Failed),
            };
            meter.spend(200 + name.len() as u64)?;
            if name.len() > most_bytes {
                name = format!("{}…", &name[..name.floor_char_boundary(most_bytes)]);
            }
            meter.grow(&mut claim, 64 + name.len() as u64)?;
            names.insert(next, name);
        }
        names.remove(&form).ok_or(Stop::Failed)
    }
}

fn name_of_terms(number: &Dyadic, ups: i64, star: u64) -> String {
    let arrows = match (ups.unsigned_abs(), if ups > 0 { ['↑', '⇑'] } else { ['↓', '⇓'] }) {
        (0, _) => String::new(),
        (count @ 1..=2, signs) => signs[count as usize - 1].into(),
        (count, [sign, _]) => format!("{sign}{count}"),
    };
    let stars = if star == 0 { String::new() } else { crate::solver::Nimber(star).to_string() };
    if number.sign().is_eq() && (ups, star) != (0, 0) { arrows + &stars } else { format!("{number}{arrows}{stars}") }
}
