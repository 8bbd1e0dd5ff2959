//! The attributes of DOT that change which nodes and arrows are drawn, or what they are called.

use crate::text::abridged;

/// The attributes of a node or an edge. `None` means that one is not set.
#[derive(Clone, Default, PartialEq)]
pub struct Attributes {
    pub label: Option<String>,
    pub name: Option<String>,
    is_invisible: Option<bool>,
    /// Whether `dir` asks for an arrowhead at the head, and at the tail.
    direction: Option<(bool, bool)>,
    lacks_head: bool,
    lacks_tail: bool,
}

impl Attributes {
    pub fn invisible() -> Self {
        Self { is_invisible: Some(true), ..Self::default() }
    }

    pub fn set(&mut self, key: &str, value: String) -> Result<(), String> {
        match key {
            "label" => self.label = Some(value),
            "name" => self.name = Some(value),
            "style" => self.is_invisible = Some(value.split([',', ' ']).any(|style| style.starts_with("invis"))),
            "arrowhead" => self.lacks_head = value == "none",
            "arrowtail" => self.lacks_tail = value == "none",
            "dir" => {
                self.direction = match value.as_str() {
                    "forward" => Some((true, false)),
                    "back" => Some((false, true)),
                    "both" => Some((true, true)),
                    "none" => Some((false, false)),
                    "" => None,
                    other => {
                        return Err(format!("`dir` is forward, back, both or none, not `{}`", abridged(other, 24)));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes over what a later statement sets for the same node.
    pub fn overlay(&mut self, later: &Self) {
        self.label = later.label.clone().or(self.label.take());
        self.name = later.name.clone().or(self.name.take());
        self.is_invisible = later.is_invisible.or(self.is_invisible);
    }

    /// Drops the label and the name. Defaults name no node, and are copied for each statement.
    pub fn without_names(self) -> Self {
        Self { label: None, name: None, ..self }
    }

    pub fn is_invisible(&self) -> bool {
        self.is_invisible == Some(true)
    }

    /// Whether an edge is drawn with an arrowhead at its head, and at its tail.
    pub fn arrowheads(&self, is_digraph: bool) -> (bool, bool) {
        let (head, tail) = self.direction.unwrap_or((is_digraph, false));
        (head && !self.lacks_head, tail && !self.lacks_tail)
    }
}
