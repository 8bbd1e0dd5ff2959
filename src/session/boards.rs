//! The whole picture of a state: the chosen view of its parts, with the marks of a pin,
//! a conjecture or its proof on top.

use super::{Renderer, conjecture, examples, pin, proof};
use crate::catalog::{self, THUMBNAILS, entry_of};
use crate::figure::Rect;
use crate::kit::{DrawContext, reasons};
use crate::kit::{InteractiveFigure, ViewKind, position_graph, replies, sequence, sum, thermograph};
use crate::solver::{Game, Play};

impl Renderer<'_> {
    pub fn boards(self, frame: Rect) -> InteractiveFigure {
        let picture = self.boards_on_scale(frame, None);
        let picture = if picture.was_rescaled { self.boards_on_scale(frame, picture.largest_value) } else { picture };
        InteractiveFigure { frame, ..picture }
    }

    fn boards_on_scale(self, whole: Rect, largest_value: Option<u64>) -> InteractiveFigure {
        let mut picture = InteractiveFigure {
            largest_value,
            may_draw: self.state.line()[0].may_draw(),
            has_class_marks: self.has_class_marks(),
            is_misere: self.state.game().play == Play::Misere,
            ..InteractiveFigure::default()
        };
        let proof = (proof::stage(self.state) > 0).then(|| proof::frames(self.state, whole));
        let above = proof.map_or_else(|| conjecture::frame_above_note(self.state, whole), |[board, _]| board);
        let frame = pin::frame_above_note(self.state, above);
        match self.state.view_kind() {
            ViewKind::Graph => position_graph::draw(&self.context(0), THUMBNAILS, frame, &mut picture),
            ViewKind::Thermograph => thermograph::draw(&self.context(0), catalog::public_text, frame, &mut picture),
            ViewKind::Gallery
                if catalog::lone_entry(self.state.game()).is_some_and(|entry| entry.rule_file.is_some()) =>
            {
                examples::draw(&self.context(0), frame, &mut picture)
            }
            ViewKind::Replies => replies::draw(&self.context(0), THUMBNAILS, frame, &mut picture),
            ViewKind::Sequence if let Some(table) = self.heap_table() => {
                let part = &self.state.game().parts[0];
                sequence::draw(&self.context(0), table, entry_of(part).notation.axes(part), frame, &mut picture)
            }
            ViewKind::Table if let (table, 1.0..) = self.table(frame) => return table,
            ViewKind::Beside if let Some(before) = pin::beside(self.state) => {
                pin::draw_beside(self, &before, frame, &mut picture)
            }
            _ => self.draw_parts(frame, &mut picture),
        }
        pin::mark_changes(self, above, &mut picture);
        match proof {
            Some(frames) => proof::draw(self, frames, &mut picture),
            None => conjecture::mark(self, whole, &mut picture),
        }
        picture
    }

    fn draw_parts(self, frame: Rect, picture: &mut InteractiveFigure) {
        let parts = &self.state.game().parts;
        let name = |index: usize| catalog::public_text(&Game::of(parts[index].clone(), Play::Normal));
        let frames =
            if parts.len() == 1 { Some(vec![frame]) } else { sum::draw(&self.context(0), name, frame, picture) };
        let Some(frames) = frames else {
            let limit = format!("A sum of {} games: too many to draw here.", parts.len());
            picture.summary(frame, &catalog::public_text(self.state.game()), &limit);
            return;
        };
        let explained = reasons::explained_move(&self.context(0));
        for (index, (part, own)) in parts.iter().zip(frames).enumerate() {
            picture.part = index;
            entry_of(part).board.draw(
                DrawContext { explained_move: explained.as_ref(), ..self.context(index) },
                own,
                picture,
            );
        }
    }
}
