//! Numbers as a scene's `drawing` stores them: short to read, and within bounds that every board can draw.

use crate::figure::Point;
use crate::text::LARGEST;
use serde::{Deserialize, Serialize, Serializer};

const LARGEST_REAL: f64 = 2e7;

/// A heap size, a pile size or a value, which is checked against `LARGEST` when it is read.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Whole(pub u64);

impl TryFrom<u64> for Whole {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        if number <= LARGEST { Ok(Self(number)) } else { Err(format!("a number can be at most {LARGEST}")) }
    }
}

impl From<Whole> for u64 {
    fn from(whole: Whole) -> Self {
        whole.0
    }
}

/// An entry of a row that mixes indices and coordinates. Coordinates are written to three places.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub enum Number {
    Index(u32),
    Real(f64),
}

impl Number {
    pub fn real(self) -> f64 {
        match self {
            Self::Index(index) => index.into(),
            Self::Real(real) => real,
        }
    }

    pub fn index(self) -> Result<u32, &'static str> {
        if let Self::Index(index) = self { Ok(index) } else { Err("a point is numbered by a whole number") }
    }

    pub fn of_point(point: Point) -> [Self; 2] {
        [Self::Real(point.x), Self::Real(point.y)]
    }

    pub fn point(x: Self, y: Self) -> Result<Point, &'static str> {
        Ok(Point::new(x.coordinate()?, y.coordinate()?))
    }

    /// Refuses an index that is too large to serve as a coordinate.
    pub fn coordinate(self) -> Result<f64, &'static str> {
        if self.real().abs() <= LARGEST_REAL { Ok(self.real()) } else { Err(TOO_FAR) }
    }
}

const TOO_FAR: &str = "a coordinate can be at most 20 million";

impl TryFrom<f64> for Number {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, &'static str> {
        match number as u32 {
            index if f64::from(index) == number => Ok(Self::Index(index)),
            _ => Self::Real(number).coordinate().map(Self::Real),
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Index(index) => serializer.serialize_u32(index),
            Self::Real(real) => serializer.serialize_f64((real * 1000.0).round() / 1000.0),
        }
    }
}
