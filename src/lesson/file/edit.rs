//! Changing a scene's source in place, so that its comments and unknown keys stay.

use super::scene::MOST_STEPS;
use super::{Scene, keys};
use crate::lesson::ExerciseKind;
use crate::lesson::Homework;
use crate::lesson::step::Step;
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum SceneEdit {
    Title(String),
    Notes(String),
    /// The caption at a click; click 0 is the opening.
    Caption(usize, String),
    /// The line that a click reveals.
    Line(usize, String),
    /// Inserts a step at this index.
    InsertStep(usize, Box<Step>),
    DeleteStep(usize),
    /// Deletes the first step that cannot be taken.
    RemoveBrokenStep,
    /// Moves the step at the first index to the second.
    MoveStep(usize, usize),
    /// Sets the scene up anew. Its words stay, and so do the steps that can still be taken.
    Opening(Box<Step>),
    Homework(Homework),
    /// Shows one more game, beside the others.
    AddGame(String),
    Source(String),
}

impl Scene {
    /// Creates a scene. A `recorded` one starts with an empty list of steps instead of automatic ones.
    pub fn new(title: &str, opening: &Step, recorded: bool) -> Self {
        Self::read(Self::source_of(title, opening, recorded))
    }

    pub fn source_of(title: &str, opening: &Step, recorded: bool) -> String {
        let mut table = Table::new();
        table["title"] = title.into();
        table.extend(keys::write(opening));
        if recorded {
            table["steps"] = Item::Value(Array::new().into());
        }
        table.fmt();
        format!("[[scene]]\n{table}")
    }

    /// The scene's own text, and that of any other tables that follow it in the file, such as `[course]`.
    pub fn own_and_other_text(&self) -> (String, String) {
        let (mut own, mut other, mut comments) = (String::new(), String::new(), String::new());
        let (mut offset, mut is_other, is_valid_toml) = (0, false, self.source.parse::<DocumentMut>().is_ok());
        for line in self.source.split_inclusive('\n') {
            let header = line.trim_start().starts_with('[').then(|| line.parse::<DocumentMut>().ok()).flatten();
            // In valid TOML, a header is inside a string if the text before it does not parse.
            if let Some(header) = header
                && (!is_valid_toml || self.source[..offset].parse::<DocumentMut>().is_ok())
            {
                is_other = !header.contains_key("scene") && !own.trim().is_empty();
            }
            offset += line.len();
            // A comment goes with the line below it.
            comments += line;
            if !line.trim_start().starts_with('#') || offset == self.source.len() {
                *(if is_other { &mut other } else { &mut own }) += &std::mem::take(&mut comments);
            }
        }
        (own, other)
    }

    /// The scene after an edit. One whose TOML is broken can only be given a new source.
    pub fn edited(&self, edit: SceneEdit) -> Self {
        if let SceneEdit::Source(source) = edit {
            return Self::read(source);
        }
        let Ok(mut document) = self.source.parse::<DocumentMut>() else { return self.clone() };
        let Some(table) =
            document.get_mut("scene").and_then(Item::as_array_of_tables_mut).and_then(|scenes| scenes.get_mut(0))
        else {
            return self.clone();
        };
        match edit {
            SceneEdit::Title(title) => set(table, "title", &title),
            SceneEdit::Notes(notes) => set_or_remove(table, "notes", &notes),
            SceneEdit::Caption(0, text) => set_or_remove(table, "caption", &text),
            SceneEdit::Line(0, text) => set(table, "line", &text),
            SceneEdit::Caption(click, text) => self.change_steps(table, |steps| {
                if let Some(step) = steps.get_mut(click - 1) {
                    set_or_remove(step.keys(), "caption", &text);
                }
            }),
            SceneEdit::Line(click, text) => self.change_steps(table, |steps| {
                if let Some(step) = steps.get_mut(click - 1) {
                    set(step.keys(), "line", &text);
                }
            }),
            SceneEdit::InsertStep(index, step) if self.steps.len() < MOST_STEPS => {
                self.change_steps(table, |steps| steps.insert(index.min(steps.len()), WrittenStep::of(&step)))
            }
            SceneEdit::DeleteStep(index) if index < self.steps.len() => {
                self.change_steps(table, |steps| drop(steps.remove(index)))
            }
            SceneEdit::MoveStep(from, to) if from.max(to) < self.steps.len() => self.change_steps(table, |steps| {
                let step = steps.remove(from);
                steps.insert(to, step)
            }),
            SceneEdit::RemoveBrokenStep => self.change_steps(table, |steps| {
                if self.steps.len() < steps.len() {
                    steps.remove(self.steps.len());
                }
            }),
            SceneEdit::Opening(opening) => {
                let written = keys::write(&opening);
                for key in keys::STEP_KEYS
                    .into_iter()
                    .chain(["color"])
                    .filter(|key| !["line", "caption", "heading"].contains(key))
                {
                    set_value(table, key, written.get(key).cloned());
                }
                return Self::read(document.to_string()).without_broken_steps();
            }
            SceneEdit::Homework(homework) => write_homework(table, &homework),
            SceneEdit::AddGame(game) => {
                let games = self.opening.games.iter().flatten().cloned().chain([game]).collect();
                table.extend(keys::write(&Step { games: Some(games), ..Step::default() }));
            }
            _ => {}
        }
        Self::read(document.to_string())
    }

    fn without_broken_steps(mut self) -> Self {
        while self.has_mistake() && !self.broken {
            let shorter = self.edited(SceneEdit::RemoveBrokenStep);
            if shorter.source == self.source {
                break;
            }
            self = shorter;
        }
        self
    }

    /// Edits the list of steps, keeping the form in which the file writes it.
    fn change_steps(&self, scene: &mut Table, change: impl FnOnce(&mut Vec<WrittenStep>)) {
        let written = scene.entry("steps").or_insert(Item::Value(Array::new().into()));
        let mut steps: Vec<WrittenStep> = match &*written {
            _ if self.automatic => self.steps.iter().map(WrittenStep::of).collect(),
            Item::ArrayOfTables(tables) => tables.iter().cloned().map(WrittenStep::Table).collect(),
            Item::Value(Value::Array(list)) => read_list(list),
            _ => return,
        };
        change(&mut steps);
        match written.as_array_mut() {
            Some(list) => write_list(list, steps),
            None if steps.is_empty() => *written = Item::Value(Array::new().into()),
            None => *written = Item::ArrayOfTables(steps.into_iter().map(WrittenStep::into_table).collect()),
        }
    }
}

/// `toml_edit` attaches an end-of-line comment to the next item. This splits it from the lines that follow.
fn split_first_line(text: Option<&toml_edit::RawString>) -> (String, String) {
    let text = text.and_then(toml_edit::RawString::as_str).unwrap_or_default();
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    (first.trim_end().into(), rest.into())
}

fn read_list(list: &Array) -> Vec<WrittenStep> {
    let following = list.iter().skip(1).map(|step| step.decor().prefix()).chain([Some(list.trailing())]);
    let written = |(step, next): (&Value, _)| {
        Some(WrittenStep::Inline(step.as_inline_table()?.clone(), split_first_line(next).0))
    };
    list.iter().zip(following).filter_map(written).collect()
}

/// Writes one step per line, keeping the comments above and beside each.
fn write_list(list: &mut Array, steps: Vec<WrittenStep>) {
    let (mut beside, _) = split_first_line(list.get(0).map_or(Some(list.trailing()), |first| first.decor().prefix()));
    let (_, closing) = split_first_line(Some(list.trailing()));
    list.clear();
    for step in steps {
        let (mut table, own_comment) = step.into_inline();
        let (_, above) = split_first_line(table.decor().prefix());
        table
            .decor_mut()
            .set_prefix(std::mem::replace(&mut beside, own_comment) + if above.is_empty() { "\n  " } else { &above });
        list.push_formatted(table.into());
    }
    list.set_trailing(beside + if closing.is_empty() && !list.is_empty() { "\n" } else { &closing });
    list.set_trailing_comma(!list.is_empty());
}

/// A step as the file has it, with its comments.
enum WrittenStep {
    /// An inline table, with the comment that ends its line.
    Inline(toml_edit::InlineTable, String),
    Table(Table),
}

impl WrittenStep {
    fn of(step: &Step) -> Self {
        Self::Inline(keys::write(step), String::new())
    }

    fn keys(&mut self) -> &mut dyn TableLike {
        match self {
            Self::Inline(table, _) => table,
            Self::Table(table) => table,
        }
    }

    fn into_inline(self) -> (toml_edit::InlineTable, String) {
        let (mut table, comment) = match self {
            Self::Inline(table, comment) => (table, comment),
            Self::Table(table) => (table.into_inline_table(), String::new()),
        };
        if !table.to_string().trim().contains('\n') {
            table.fmt();
        }
        (table, comment)
    }

    /// Clears the table's old position in the file, so that it is written in list order.
    fn into_table(self) -> Table {
        let mut table = match self {
            Self::Inline(table, _) => table.into_table(),
            Self::Table(table) => table,
        };
        table.set_position(None);
        table.iter_mut().filter_map(|(_, item)| item.as_table_mut()).for_each(|inner| inner.set_position(None));
        table
    }
}

fn write_homework(table: &mut Table, homework: &Homework) {
    let named = ExerciseKind::NAMED.iter().find(|(_, kind)| *kind == homework.kind).map(|(name, _)| Value::from(*name));
    set_value(table, "sheet", named.or((homework.kind == ExerciseKind::LeftOut).then(|| false.into())));
    set_or_remove(table, "question", &homework.question);
    set_or_remove(table, "answer", &homework.answer);
    set_value(table, "space", homework.space.map(|lines| (lines as i64).into()));
}

/// Sets or removes a key, keeping any comment beside its old value.
fn set_value(table: &mut dyn TableLike, key: &str, new: Option<Value>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), new) {
        (Some(value), Some(mut new)) => {
            *new.decor_mut() = value.decor().clone();
            *value = new;
        }
        (None, Some(new)) => drop(table.insert(key, Item::Value(new))),
        (_, None) => drop(table.remove(key)),
    }
}

pub(super) fn set(table: &mut dyn TableLike, key: &str, text: &str) {
    set_value(table, key, Some(text.into()));
}

fn set_or_remove(table: &mut dyn TableLike, key: &str, text: &str) {
    if text.is_empty() { drop(table.remove(key)) } else { set(table, key, text) }
}
