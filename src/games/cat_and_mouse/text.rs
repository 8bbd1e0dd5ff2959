//! Reads and writes Cat and Mouse as text, such as `catmouse(6x4; plain; stay; limit 15) r1c3,r4c6,mouse`.

use super::rules::{CatAndMouse, Chase, Grid};
use crate::kit::Entry;
use crate::kit::Notation;
use crate::kit::OnGraph;
use crate::network::notation::{self, Sign};
use crate::network::{Network, Node};
use crate::text::{Reader, TextError, abridged, joined, nearest};

const USUAL_LIMIT: u64 = 15;

#[derive(Default)]
struct Options {
    size: Option<(u64, u64)>,
    network: Option<Network>,
    plain: bool,
    stay: bool,
    limit: Option<u64>,
}

fn at_end_of_option(reader: &Reader) -> bool {
    matches!(reader.peek(), None | Some(';' | ')' | ','))
}

impl Options {
    fn read_one(&mut self, reader: &mut Reader) -> Result<(), TextError> {
        let (start, mut ahead) = (reader.here(), reader.clone());
        let word = ahead.word().map(str::to_lowercase).unwrap_or_default();
        let has_board = self.size.is_some() || self.network.is_some();
        match word.as_str() {
            "plain" if at_end_of_option(&ahead) => self.plain = true,
            "stay" if at_end_of_option(&ahead) => self.stay = true,
            "limit" if ahead.eat('=') || !ahead.touches() || ahead.at_number() || at_end_of_option(&ahead) => {
                self.limit = Some(ahead.number("the number of the cat's moves")?)
            }
            _ if has_board => {
                let error = reader.expected("`plain`, `stay` or `limit`");
                return Err(match nearest(&word, ["plain", "stay", "limit"]) {
                    Some(meant) => error.suggesting(reader.replaced(ahead.since(start), meant)),
                    None => error,
                });
            }
            "" if let Some(size) = read_size(&mut ahead)? => self.size = Some(size),
            _ => {
                ahead = reader.clone();
                self.network = Some(notation::read(&mut ahead, Sign::Line)?);
            }
        }
        *reader = ahead;
        Ok(())
    }
}

/// Reads a size such as `6x4`. Returns `None`, and reads nothing, if something else comes next.
fn read_size(reader: &mut Reader) -> Result<Option<(u64, u64)>, TextError> {
    let (start, mut ahead) = (reader.here(), reader.clone());
    if ahead.digits().is_none() || !ahead.eat_times_sign() || ahead.digits().is_none() || !at_end_of_option(&ahead) {
        return Ok(None);
    }
    let columns = reader.number("the number of columns")?;
    reader.eat_times_sign();
    match (columns, reader.number("the number of rows")?) {
        (0, _) | (_, 0) => Err(reader.mistake(reader.since(start), "a grid has at least one row and one column")),
        size => Ok(Some(size)),
    }
}

fn read_chase(reader: &mut Reader, start: Chase, network: &Network) -> Result<Chase, TextError> {
    let is_bracketed = reader.eat('(');
    let cat = notation::read_node(reader, network, "point")?;
    if !reader.eat(',') && reader.at_end_of_part() {
        return Err(reader.expected("the mouse's point"));
    }
    let mut chase = Chase { cat, mouse: notation::read_node(reader, network, "point")?, ..start };
    if reader.eat(',') || reader.peek().is_some_and(char::is_alphabetic) {
        let place = reader.upcoming();
        chase.cat_to_move = match reader.word().map(str::to_lowercase).as_deref() {
            Some("cat") => true,
            Some("mouse") => false,
            _ => {
                return Err(reader.mistake(place, "after the two points comes who is to move: `cat` or `mouse`"));
            }
        };
    }
    if is_bracketed {
        reader.close_bracket()?;
    }
    Ok(chase)
}

impl Notation for CatAndMouse {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Chase), TextError> {
        let (start, mut options) = (reader.here(), Options::default());
        if reader.eat('(') {
            while !matches!(reader.peek(), None | Some(')')) {
                options.read_one(reader)?;
                let _ = reader.eat(';') || reader.eat(',');
            }
            reader.close_bracket()?;
        } else {
            options.limit = Some(USUAL_LIMIT);
        }
        let (columns, rows) = options.size.unwrap_or((Grid::USUAL.columns.into(), Grid::USUAL.rows.into()));
        let rules = match options.network {
            Some(_) if options.plain => {
                return Err(reader.mistake(reader.since(start), "`plain` is for a grid, and this board is not one"));
            }
            Some(network) => {
                notation::refuse_a_graphs_name(reader, &network, reader.since(start))?;
                Self::new(network, options.stay)
            }
            None => Self::on_grid(columns, rows, options.plain, options.stay),
        };
        let rules = rules.map_err(|limit| reader.limit(reader.since(start), limit))?;
        let usual = rules.start(options.limit);
        let chase = if reader.at_end_of_part() { usual } else { read_chase(reader, usual, &rules.network)? };
        Ok((rules, chase))
    }

    fn options_text(&self, at: &Chase) -> String {
        let board = self.grid.map_or_else(
            || notation::write(&self.network, Sign::Line),
            |grid| format!("{}x{}", grid.columns, grid.rows),
        );
        let plain = self.grid.filter(|grid| grid.plain).map(|_| "plain".into());
        let options =
            [Some(board), plain, self.stay.then(|| "stay".into()), at.limit.map(|limit| format!("limit {limit}"))];
        format!("({})", joined(options.into_iter().flatten(), "; "))
    }

    fn position_text(&self, at: &Chase) -> String {
        let [cat, mouse] = [at.cat, at.mouse].map(|point| notation::written(self.network.name(point)));
        format!("{cat},{mouse}{}", if at.cat_to_move { "" } else { ",mouse" })
    }

    fn position_name(&self, at: &Chase) -> String {
        let [cat, mouse] = [at.cat, at.mouse].map(|point| self.network.name(point));
        format!("{cat},{mouse}{}", if at.cat_to_move { "" } else { ",mouse" })
    }

    fn move_text(&self, at: &Chase, &to: &Node) -> String {
        let animal = if at.cat_to_move { "cat" } else { "mouse" };
        if to == at.mover() {
            format!("{animal} stays")
        } else {
            format!("{animal} to {}", abridged(self.network.name(to), 200))
        }
    }

    fn rules_in_full(&self, at: &Self::Position) -> String {
        let limit = at.limit.map(|limit| format!(", and the cat has {}", crate::text::counted(limit, "move", "moves")));
        let first = if at.cat_to_move { "cat" } else { "mouse" };
        format!("{} The {first} moves first{}.", self.how_to_play(at), limit.unwrap_or_default())
    }

    fn how_to_play(&self, at: &Self::Position) -> String {
        let otherwise = if at.limit.is_some() { "the cat runs out of moves" } else { "that never happens" };
        let staying = if self.stay { ", or stays" } else { "" };
        format!(
            "Each in turn moves along one edge{staying}. The cat wins if both are ever on one point, and the mouse if {otherwise}."
        )
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Chase) {
        let (count, stay) = (random.u32(2..=7), random.u8(..4) == 0);
        let edges = (0..random.u32(count..2 * count)).map(|_| [random.u32(..count), random.u32(..count)]).collect();
        let rules = if random.bool() {
            Self::new(Network::lettered(count as usize, edges), stay)
        } else {
            Self::on_grid(random.u64(1..=4), random.u64(1..=3), random.bool(), stay)
        };
        let rules = rules.expect("a small board is within the limit");
        let (cat, mouse) = (random.u32(rules.network.nodes()), random.u32(rules.network.nodes()));
        (rules, Chase { cat, mouse, cat_to_move: random.bool(), limit: random.bool().then(|| random.u64(..6)) })
    }
}

impl OnGraph for CatAndMouse {
    const IS_DIRECTED: bool = false;

    fn network(&self) -> &Network {
        &self.network
    }

    fn on_network(&self, at: &Chase, network: Network) -> Result<(Self, Chase), String> {
        Self::new(network, self.stay).map(|rules| (rules.clone(), rules.carried_over(self, *at)))
    }
}
