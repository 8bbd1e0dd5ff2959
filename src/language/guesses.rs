//! Guesses short formulas for the green positions of a table, written as a person would write them.

use super::{Axes, Condition};
use crate::solver::grid::Cell;
use crate::solver::{Meter, Shortcut, Stop};
use crate::text::joined;
use fixedbitset::FixedBitSet;
use itertools::{Itertools, iproduct};

/// A period is offered once it has been seen this many times.
const LEAST_REPEATS: u64 = 3;
const LARGEST_MODULUS: u64 = 12;
/// Limits on the cases that are joined by `or`, and on the exceptions of a formula in one number and in several.
const MOST_CASES: usize = 6;
const MOST_EXCEPTIONS: [usize; 2] = [60, 12];
/// Cases are looked for among about this many positions nearest the origin.
const MOST_SEARCHED: f64 = 2300.0;

pub type SolvedCell = (Vec<u64>, Cell);
/// A formula, with the way to work it out.
type Formula<T> = (String, Box<dyn Fn(&[u64]) -> T>);

/// The conditions that hold of exactly the green cells, the shortest first.
pub fn fitting(axes: &Axes, cells: &[SolvedCell], meter: &mut Meter) -> Result<Vec<String>, Stop> {
    let Some((least, most)) = cells.iter().map(largest_number).minmax().into_option() else { return Ok(Vec::new()) };
    let (names, early) = (&axes.names, least + (most - least) / 2);
    let mut shapes = known_shapes(names, LARGEST_MODULUS.min((most - least + 1) / LEAST_REPEATS));
    if let [name] = &names[..] {
        shapes.extend(periodic(name, cells, most - least + 1, early, meter)?);
    } else {
        let side = (MOST_SEARCHED.powf(1.0 / names.len() as f64) as u64).min(most - least);
        for skipped in [0, side / 4] {
            let searched = least + skipped..=least + side;
            let near = cells.iter().filter(|cell| searched.contains(&largest_number(cell))).collect_vec();
            meter.spend(4000 * near.len() as u64)?;
            shapes.extend(by_cases(names, &near, LARGEST_MODULUS.min((side + 1) / LEAST_REPEATS)));
        }
    }
    let mut fitting = Vec::new();
    for shape in shapes.into_iter().unique() {
        let Ok(condition) = Condition::read(&shape, axes) else { continue };
        let is_wrong = |(numbers, cell): &&SolvedCell| condition.holds(numbers) != Ok(cell.outcome.is_green());
        let most = MOST_EXCEPTIONS[usize::from(names.len() > 1)];
        let (mut tried, mut wrong) = (0, Vec::new());
        for cell in cells.iter().rev().inspect(|_| tried += 1).filter(is_wrong).take(most + 1) {
            wrong.insert(0, cell);
        }
        meter.spend(2000 + tried * (20 + condition.cost))?;
        if wrong.len() <= most && wrong.iter().all(|cell| largest_number(cell) < early) {
            fitting.push(with_exceptions(shape, &wrong, names, cells));
        }
    }
    let can_be_read = |text: &String| Condition::read(text, axes).is_ok();
    let fitting =
        fitting.into_iter().filter(can_be_read).unique().sorted_by_key(|text| text.chars().count()).collect_vec();
    // A much longer formula is only the shortest one in disguise.
    let longest = fitting.first().map_or(0, |text| 3 * text.chars().count() / 2 + 10);
    Ok(fitting.into_iter().filter(|text| text.chars().count() <= longest).collect())
}

fn largest_number((numbers, _): &SolvedCell) -> u64 {
    numbers.iter().copied().max().unwrap_or(0)
}

/// Stands for no position at all, so that a game with few greens gets a list of them.
const NEVER: &str = "0 = 1";

fn known_shapes(names: &[String], largest_modulus: u64) -> Vec<String> {
    let each = |names: &[&String], form: &str, between: &str| {
        joined(names.iter().map(|name| form.replace('#', name)), between)
    };
    let all = names.iter().collect_vec();
    let mut shapes = vec![NEVER.to_owned()];
    if let [_] = names {
        let forms = [
            "is_square(#)",
            "is_fibonacci(#)",
            "# xor (# + 1) = 2# + 1",
            "# xor (# - 1) = 2# - 1",
            "(# + 1) xor (# + 2) = 2# + 3",
        ];
        return shapes.into_iter().chain(forms.map(|form| each(&all, form, ""))).collect();
    }
    for some in
        all.iter().copied().powerset().filter(|some| some.len() > 1 && (names.len() <= 4 || some.len() == names.len()))
    {
        shapes.push(if some.len() == 2 { each(&some, "#", " = ") } else { each(&some, "#", " xor ") + " = 0" });
    }
    let (nim_sum, largest) = (each(&all, "#", " xor "), format!("max({})", joined(names, ", ")));
    shapes.push(format!("{largest} > 1 and {nim_sum} = 0 or {largest} ≤ 1 and {nim_sum} = 1"));
    for modulus in 2..=largest_modulus {
        shapes.push(each(&all, &format!("# mod {modulus}"), " xor ") + " = 0");
        shapes.extend((0..modulus).map(|remainder| each(&all, &format!("# mod {modulus} = {remainder}"), " and ")));
    }
    if let [x, y] = names {
        let golden = format!("min({x}, {y}) = floor(abs({x} - {y}) * phi)");
        shapes.extend(["", " + 1", " + 2", " - 1", " - 2"].map(|shift| format!("{golden}{shift}")));
        shapes.push(format!("{x} * {y} = 0 or {x} ≠ {y} and max({x}, {y}) ≤ floor(min({x}, {y}) * phi)"));
        for (modulus, [one, other]) in iproduct!(2..=largest_modulus, [[x, y], [y, x]]) {
            shapes.push(format!("{one} = {other} mod {modulus}"));
        }
        for (times, [one, other]) in iproduct!(2..=4, [[x, y], [y, x]]) {
            shapes.extend([
                format!("{one} = {times} * {other}"),
                format!("{one} / {times} = {other}"),
                format!("{one} / {times} = {other} / {times}"),
            ]);
        }
    }
    shapes
}

/// Says that `subject` is among the numbers, which rise, or with `is_denied` that it is not.
fn among(subject: &str, numbers: &[u64], is_denied: bool) -> String {
    if let [only] = numbers {
        return format!("{subject} {} {only}", if is_denied { '≠' } else { '=' });
    }
    let run =
        |run: &[u64]| if run.len() > 3 { format!("{}..{}", run[0], run[run.len() - 1]) } else { joined(run, ", ") };
    let members = joined(numbers.chunk_by(|one, next| one + 1 == *next).map(run), ", ");
    format!("{subject} {} {{{members}}}", if is_denied { '∉' } else { '∈' })
}

/// Says that the remainder of `form` is one of those marked, in the shorter way. `None` if all are.
fn remainder_among(form: &str, is_green: &[bool]) -> Option<String> {
    let (greens, reds): (Vec<u64>, Vec<u64>) = (0..is_green.len() as u64).partition(|&own| is_green[own as usize]);
    let subject = format!("{form} mod {}", is_green.len());
    let is_denied = 2 * reds.len() < greens.len();
    (!reds.is_empty()).then(|| among(&subject, if is_denied { &reds } else { &greens }, is_denied))
}

/// The remainders of the least period that the colours have settled into by the heap `early`.
fn periodic(name: &str, cells: &[SolvedCell], length: u64, early: u64, meter: &mut Meter) -> Shortcut<String> {
    let last = cells.last().map_or(0, largest_number);
    for modulus in 1..=length / (LEAST_REPEATS + 1) {
        meter.spend(100 + 4 * modulus)?;
        let mut colours = vec![None; modulus as usize];
        let start = early.min(last - LEAST_REPEATS * modulus);
        let agrees = |(numbers, cell): &SolvedCell| {
            *colours[(numbers[0] % modulus) as usize].get_or_insert(cell.outcome.is_green()) == cell.outcome.is_green()
        };
        if cells.iter().rev().take_while(|(numbers, _)| numbers[0] >= start).all(agrees) {
            return Ok(Some(match colours.iter().map(|&colour| colour == Some(true)).collect_vec() {
                is_green if !is_green.contains(&true) => NEVER.into(),
                is_green => remainder_among(name, &is_green).unwrap_or(format!("{name} ≥ 0")),
            }));
        }
    }
    Ok(None)
}

fn forms(names: &[String]) -> Vec<Formula<i64>> {
    let mut forms: Vec<Formula<i64>> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        forms.push((name.clone(), Box::new(move |numbers| numbers[index] as i64)));
    }
    let all = joined(names, ", ");
    forms.push((format!("min({all})"), Box::new(|numbers| numbers.iter().min().map_or(0, |&least| least as i64))));
    forms.push((format!("max({all})"), Box::new(|numbers| numbers.iter().max().map_or(0, |&most| most as i64))));
    // Every modulus divides this, so the sum keeps its remainders and cannot overflow.
    forms.push((
        format!("({})", joined(names, " + ")),
        Box::new(|numbers| numbers.iter().map(|&own| own as i64 % 27_720).sum()),
    ));
    if let [x, y] = names {
        forms.push((format!("({x} - {y})"), Box::new(|numbers| numbers[0] as i64 - numbers[1] as i64)));
        forms.push((format!("abs({x} - {y})"), Box::new(|numbers| numbers[0].abs_diff(numbers[1]) as i64)));
    }
    forms
}

/// The parts of the table that may each have a pattern of their own. The first is all of it.
fn parts(names: &[String]) -> Vec<Formula<bool>> {
    let mut parts: Vec<Formula<bool>> = vec![(String::new(), Box::new(|_| true))];
    if let [x, y] = names {
        let mut add =
            |text: String, holds: fn(u64, u64) -> bool| parts.push((text, Box::new(move |own| holds(own[0], own[1]))));
        add(format!("{x} = {y}"), |x, y| x == y);
        add(format!("{x} ≠ {y}"), |x, y| x != y);
        add(format!("{x} < {y}"), |x, y| x < y);
        add(format!("{x} > {y}"), |x, y| x > y);
        add(format!("abs({x} - {y}) = 1"), |x, y| x.abs_diff(y) == 1);
        add(format!("abs({x} - {y}) > 1"), |x, y| x.abs_diff(y) > 1);
        add(format!("min({x}, {y}) = 0"), |x, y| x.min(y) == 0);
        add(format!("min({x}, {y}) > 0"), |x, y| x.min(y) > 0);
        for (axis, edge) in iproduct!(0..2, 0..4) {
            parts.push((format!("{} = {edge}", names[axis]), Box::new(move |own| own[axis] == edge)));
        }
    }
    parts
}

/// Covers the green cells with a few cases that hold no red one, each a part of the table and some remainders.
fn by_cases(names: &[String], cells: &[&SolvedCell], largest_modulus: u64) -> Option<String> {
    let greens: FixedBitSet = cells.iter().positions(|(_, cell)| cell.outcome.is_green()).collect();
    let values = |(text, value): Formula<i64>| (text, cells.iter().map(|(numbers, _)| value(numbers)).collect_vec());
    let members =
        |(text, holds): Formula<bool>| (text, cells.iter().positions(|(numbers, _)| holds(numbers)).collect_vec());
    let (forms, parts) =
        (forms(names).into_iter().map(values).collect_vec(), parts(names).into_iter().map(members).collect_vec());
    let mut cases: Vec<(String, FixedBitSet)> = Vec::new();
    for modulus in 2..=largest_modulus as usize {
        let remainders =
            |values: &Vec<i64>| values.iter().map(|value| value.rem_euclid(modulus as i64) as usize).collect_vec();
        let forms = forms.iter().map(|(text, values)| (text, remainders(values))).collect_vec();
        let mut parts = parts.clone();
        for ((text, remainders), own) in iproduct!([&forms[0], &forms[names.len()]], 0..modulus) {
            parts.push((
                format!("{text} mod {modulus} = {own}"),
                remainders.iter().positions(|&other| other == own).collect(),
            ));
        }
        for ((part, members), (form, remainders)) in iproduct!(&parts, &forms) {
            let mut is_green = vec![None; modulus];
            for &cell in members {
                *is_green[remainders[cell]].get_or_insert(true) &= greens.contains(cell);
            }
            let is_green = is_green.iter().map(|&own| own == Some(true)).collect_vec();
            if is_green.contains(&true) {
                let text = joined(
                    Some(part.clone())
                        .filter(|part| !part.is_empty())
                        .into_iter()
                        .chain(remainder_among(form, &is_green)),
                    " and ",
                );
                cases.push((text, members.iter().copied().filter(|&cell| is_green[remainders[cell]]).collect()));
            }
        }
    }
    let (mut left, mut chosen) = (greens, Vec::new());
    while !left.is_clear() && chosen.len() < MOST_CASES {
        let merit = |(text, covered): &&(String, FixedBitSet)| {
            (covered.intersection_count(&left), std::cmp::Reverse(text.len()))
        };
        let (text, covered) = cases.iter().rev().max_by_key(merit)?;
        left.difference_with(covered);
        chosen.push(text);
    }
    left.is_clear().then(|| joined(chosen, " or "))
}

/// Mends a formula that is wrong at a few early cells: by naming those, or by listing all the greens before it sets in.
fn with_exceptions(shape: String, wrong: &[&SolvedCell], names: &[String], cells: &[SolvedCell]) -> String {
    let Some(last) = wrong.iter().map(|cell| largest_number(cell)).max() else { return shape };
    let any_of = |cells: &[&SolvedCell], is_denied: bool| -> Option<String> {
        let point = |(numbers, _): &&SolvedCell| {
            joined(names.iter().zip(numbers).map(|(name, own)| format!("{name} = {own}")), " and ")
        };
        (!cells.is_empty()).then(|| match names {
            [name] => among(name, &cells.iter().map(|(numbers, _)| numbers[0]).collect_vec(), is_denied),
            _ if is_denied => format!("not ({})", joined(cells.iter().map(point), " or ")),
            _ => joined(cells.iter().map(point), " or "),
        })
    };
    let mended = |greens: &[&SolvedCell], proviso: Option<String>| {
        let later = match proviso {
            _ if shape == NEVER => None,
            Some(proviso) if shape.ends_with("≥ 0") => Some(proviso),
            Some(proviso) if shape.contains(" or ") => Some(format!("{proviso} and ({shape})")),
            Some(proviso) => Some(format!("{proviso} and {shape}")),
            None => Some(shape.clone()),
        };
        joined(any_of(greens, false).into_iter().chain(later), " or ")
    };
    let (missed, extra): (Vec<&SolvedCell>, Vec<&SolvedCell>) =
        wrong.iter().partition(|(_, cell)| cell.outcome.is_green());
    let early = cells.iter().filter(|own| largest_number(own) <= last && own.1.outcome.is_green()).collect_vec();
    let size = if let [name] = names { name.clone() } else { format!("max({})", joined(names, ", ")) };
    let ways = [mended(&missed, any_of(&extra, true)), mended(&early, Some(format!("{size} > {last}")))];
    ways.into_iter().min_by_key(|text| text.chars().count()).unwrap_or_default()
}
