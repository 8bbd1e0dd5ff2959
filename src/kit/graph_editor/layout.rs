//! The state of a board that is drawn by hand: where its points and links are, and the tool in use.

use super::{Link, PointId};
use crate::figure::{Point, Rect};
use crate::kit::BoardState;
use crate::kit::stored::Number;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// What the pointer does to a drawing in Edit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    Move,
    #[default]
    Draw,
    Erase,
    Select,
}

/// A hand-made drawing. The board chooses whatever is unset. The selection, tool and colour are not saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Layout {
    /// Where numbered points stand, in edge lengths, with y upwards from the ground.
    pub points: Arc<BTreeMap<PointId, Point>>,
    /// For a layout without `links`, where each tree meets the ground, by the point at the top of its trunk.
    pub feet: Arc<BTreeMap<PointId, f64>>,
    /// The links between `points` that are bent, and on a ground all of them.
    pub links: Arc<Vec<Link>>,
    /// The part of the plane that is in view.
    pub window: Option<Rect>,
    pub selected: Arc<BTreeSet<PointId>>,
    pub tool: Tool,
    /// The colour that links are drawn and painted in.
    pub colour: u8,
}

impl BoardState for Layout {
    fn refitted(&self) -> Self {
        Self { window: None, ..self.clone() }
    }
}

/// The state of a board that has a layout, and perhaps more.
pub trait HasLayout: BoardState {
    fn layout(&self) -> &Layout;
    fn with_layout(&self, layout: Layout) -> Self;
}

impl HasLayout for Layout {
    fn layout(&self) -> &Layout {
        self
    }

    fn with_layout(&self, layout: Layout) -> Self {
        layout
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// A point, x and y.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    points: Vec<[Number; 3]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    feet: Vec<[Number; 2]>,
    /// The two ends, then perhaps the colour, then perhaps the bend.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<Vec<Number>>,
    frame: Option<[Number; 4]>,
}

impl From<Layout> for Stored {
    fn from(layout: Layout) -> Self {
        let link = |link: &Link| {
            let bend = (link.bend.length() > 0.0).then(|| Number::of_point(link.bend.to_point()));
            [link.ends[0], link.ends[1], link.colour.into()]
                .map(Number::Index)
                .into_iter()
                .chain(bend.into_iter().flatten())
                .collect()
        };
        Self {
            points: layout
                .points
                .iter()
                .map(|(&point, at)| [Number::Index(point), Number::Real(at.x), Number::Real(at.y)])
                .collect(),
            feet: layout.feet.iter().map(|(&point, &x)| [Number::Index(point), Number::Real(x)]).collect(),
            links: layout.links.iter().map(link).collect(),
            frame: layout.window.map(|frame| [frame.x0, frame.y0, frame.x1, frame.y1].map(Number::Real)),
        }
    }
}

impl TryFrom<Stored> for Layout {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let points = stored.points.into_iter().map(|[point, x, y]| Ok((point.index()?, Number::point(x, y)?)));
        let feet = stored.feet.into_iter().map(|[point, x]| Ok((point.index()?, x.coordinate()?)));
        let frame = |[x0, y0, x1, y1]: [Number; 4]| {
            let frame = Rect::new(x0.coordinate()?, y0.coordinate()?, x1.coordinate()?, y1.coordinate()?);
            if frame.size().min_side() >= 0.01 { Ok(frame) } else { Err("`frame` goes from low to high") }
        };
        Ok(Self {
            points: Arc::new(points.collect::<Result<_, Self::Error>>()?),
            feet: Arc::new(feet.collect::<Result<_, Self::Error>>()?),
            links: Arc::new(stored.links.iter().map(|row| read_link(row)).try_collect()?),
            window: stored.frame.map(frame).transpose()?,
            ..Self::default()
        })
    }
}

fn read_link(row: &[Number]) -> Result<Link, &'static str> {
    let [from, to, ..] = *row else { return Err("a link has two ends") };
    let [colour, x, y] = [2, 3, 4].map(|column| row.get(column).copied().unwrap_or(Number::Index(0)));
    let colour = colour.index()?.try_into().map_err(|_| "a link's colour is 0, 1 or 2")?;
    Ok(Link { ends: [from.index()?, to.index()?], colour, bend: Number::point(x, y)?.to_vec2(), ..Link::default() })
}
