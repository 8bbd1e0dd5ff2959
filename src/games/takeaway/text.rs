//! Reads and writes Takeaway as text, such as `takeaway(1,3..5) 10` or `takeaway(powers of 2) 3,5`.

use super::rules::Takeaway;
use crate::engines::subtraction::Amounts;
use crate::kit::heaps::{self, Heaps, Take};
use crate::kit::{Entry, Notation};
use crate::text::{LARGEST, LONGEST_LIST, Reader, TextError, abridged, joined, listed, nearest};

const NAMED_SETS: [&str; 5] = ["squares", "primes", "odd", "fibonacci", "powers of 2"];

fn read_game(name: &str, reader: &mut Reader) -> Result<(Takeaway, Heaps), TextError> {
    // A lone bracket of plain numbers holds the heaps, as in `takeaway (3, 5, 8)`.
    let mut ahead = reader.clone();
    let are_heaps = !reader.touches()
        && !reader.rest().starts_with('{')
        && ahead.numbers("a heap size").is_ok()
        && ahead.at_end_of_part();
    if reader.peek() == Some('(') && (!are_heaps || name == "subtraction") {
        return Ok((Takeaway(read_amounts(reader)?), heaps::read(reader)?));
    }
    let (before, start) = (reader.since(0).end, reader.here());
    let heaps = heaps::read(reader);
    let written = &reader.text()[reader.since(start)];
    // In `takeaway 1,3,4 7` the last number is the heap, and the others were meant as amounts.
    let gap = written.rfind(char::is_whitespace).map(|space| written.split_at(space));
    let has_list = written.contains([',', '…']) || written.contains("..");
    let are_space_separated =
        |pair: &[&str]| pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric);
    let is_mixed = has_list && written.split_whitespace().collect::<Vec<_>>().windows(2).any(are_space_separated);
    let cause = "the amounts that may be taken go in brackets after the name, and the heaps after them";
    match gap {
        _ if !is_mixed && name != "subtraction" => Ok((Takeaway::default(), heaps?)),
        Some((amounts, heap)) if is_mixed && !heap.contains(',') && !amounts.ends_with(',') => {
            Err(reader.mistake_with_fix(before..start + amounts.len(), cause, &format!("({amounts})")))
        }
        _ => Err(reader.mistake(reader.since(start), cause)),
    }
}

/// Reads the amounts in their brackets. A second pair is allowed, as in `({1,3})`.
fn read_amounts(reader: &mut Reader) -> Result<Amounts, TextError> {
    let bracket = reader.here();
    reader.eat('(');
    let has_braces = reader.eat('(');
    let amounts = match reader.peek() {
        Some(')') => return Err(reader.mistake(bracket..reader.upcoming().end, "at least one amount must be allowed")),
        Some(letter) if letter.is_alphabetic() => read_named_set(reader)?,
        _ => read_runs(reader)?,
    };
    if has_braces {
        reader.close_bracket()?;
    }
    reader.close_bracket().map(|()| amounts)
}

fn read_named_set(reader: &mut Reader) -> Result<Amounts, TextError> {
    let start = reader.here();
    match reader.word().unwrap_or_default().to_lowercase().as_str() {
        "squares" => Ok(Amounts::Squares),
        "primes" => Ok(Amounts::Primes),
        "odd" | "odds" => Ok(Amounts::Odd),
        "fibonacci" => Ok(Amounts::Fibonacci),
        "powers" if reader.eat_word("of") => match reader.number("the base of the powers")? {
            base @ 2.. => Ok(Amounts::Powers(base)),
            _ => Err(reader.mistake(reader.since(start), "the base of the powers must be at least 2")),
        },
        word => {
            let known = listed(NAMED_SETS.map(|name| format!("`{name}`")), "or");
            let cause = format!("`{}` is no set of amounts: use numbers, {known}", abridged(word, 24));
            Err(match nearest(word, NAMED_SETS.into_iter().filter(|name| !name.contains(' '))) {
                Some(meant) => reader.mistake_with_fix(reader.since(start), cause, meant),
                None => reader.mistake(reader.since(start), cause),
            })
        }
    }
}

/// Reads amounts, ranges such as `5..7` or `2..`, and an ellipsis as in `1,3,...,9`.
fn read_runs(reader: &mut Reader) -> Result<Amounts, TextError> {
    let (list_start, mut runs, mut space_before_last) = (reader.here(), Vec::<(u64, u64)>::new(), None);
    loop {
        let start = reader.here();
        if !runs.is_empty() && reader.eat_dots() {
            let so_far: Vec<u64> = runs.iter().map(|run| run.1).collect();
            let (step, from) = (reader.step_of(&so_far, list_start)?, so_far[so_far.len() - 1]);
            reader.eat(',');
            match (step, reader.at_number().then(|| reader.number("the last amount")).transpose()?) {
                (1, Some(last)) if last >= from => runs.push((from, last)),
                (_, Some(last)) => {
                    runs.extend(reader.terms_after(from, step, last, list_start)?.into_iter().map(|term| (term, term)))
                }
                (2, None) if so_far[..2] == [1, 3] => return Ok(Amounts::Odd),
                // `1,2,...` and `1,2,3,...` also start the powers of 2 and Fibonacci's numbers.
                (_, None) => {
                    let cause = "give the last amount, or name the set, as in `2..`, `odd` or `powers of 2`";
                    return Err(reader.mistake(reader.since(list_start), cause));
                }
            }
        } else {
            runs.push(read_run(reader)?);
        }
        if runs.len() > LONGEST_LIST {
            return Err(reader.too_long(list_start));
        } else if reader.at_number() {
            space_before_last = Some(reader.since(start).end);
        } else if !reader.eat(',') {
            break;
        }
    }
    // In `takeaway(1,3 10` the last number was meant for the heap.
    if let Some(space) = space_before_last
        && reader.at_end_of_part()
    {
        return Err(reader.mistake_with_fix(space..space, "`)` is missing", ")"));
    }
    Amounts::listed(runs).ok_or_else(|| reader.expected("an amount to take"))
}

fn read_run(reader: &mut Reader) -> Result<(u64, u64), TextError> {
    let start = reader.here();
    let first = reader.number("an amount to take")?;
    if first == 0 {
        return Err(reader.mistake(reader.since(start), "a move must take at least 1"));
    }
    let has_dots = reader.eat_dots();
    let last = if has_dots && matches!(reader.peek(), Some(')' | ',')) {
        LARGEST
    } else if has_dots || reader.eat('-') {
        reader.number("the end of the range")?
    } else {
        first
    };
    if last < first {
        return Err(reader.mistake_with_fix(
            reader.since(start),
            "a range goes from low to high",
            &format!("{last}..{first}"),
        ));
    }
    Ok((first, last))
}

impl Notation for Takeaway {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Heaps), TextError> {
        read_game(name, reader)
    }

    fn options_text(&self, _: &Heaps) -> String {
        if *self == Self::default() { String::new() } else { format!("({})", self.0) }
    }

    fn position_text(&self, at: &Heaps) -> String {
        joined(at, ",")
    }

    fn move_text(&self, at: &Heaps, take: &Take) -> String {
        take.text(at)
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        format!("Take {} from one heap.", self.0.in_words())
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Heaps) {
        let first = random.u64(1..=4);
        let amounts = match random.u8(0..9) {
            6 => Some(Amounts::Odd),
            7 => Some(Amounts::Fibonacci),
            8 => Some(Amounts::Powers(first + 1)),
            0 => Some(Amounts::Squares),
            1 => Some(Amounts::Primes),
            2 => Amounts::listed([(first, first + random.u64(0..=4))]),
            _ => Amounts::listed((0..3).map(|_| random.u64(1..=9)).map(|amount| (amount, amount))),
        };
        let heaps = if random.bool() { vec![random.u64(0..=60)] } else { heaps::sample(random, 3, 9) };
        (amounts.map_or_else(Self::default, Self), heaps)
    }
}
