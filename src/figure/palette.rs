//! Colours named by their purpose, and their RGB values in each theme.

use super::Style;

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Black, white and greys on paper, where shape tells the marks apart.
    Print,
}

/// A colour named by its purpose. Green and red only ever mean an outcome, indigo the user, and amber a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Board,
    Panel,
    Card,
    Line,
    Track,
    Text,
    Quiet,
    Indigo,
    IndigoTint,
    Green,
    GreenTint,
    /// The halo of a green that a change of rules has gained.
    Highlight,
    /// Deliberately low in contrast, so it must not be used for text.
    RedTile,
    RedTileInReach,
    Red,
    Draw,
    DrawTile,
    Unknown,
    /// A box to colour by hand.
    Blank,
    Blunder,
    BlunderTint,
    Bark,
    /// `Blue` and `Crimson` colour the edges of Left and Right. They never say who wins.
    Blue,
    Crimson,
    Soil,
    Leaf,
    Table,
    /// A Grundy value above 0, from the least (0) to the largest (255) in view.
    Value(u8),
    /// Black or white, whichever reads better on that value.
    OnValue(u8),
    /// A material, such as chocolate or copper, that looks the same in every theme.
    Paint(Rgb),
}

const fn rgb(hex: u32) -> Rgb {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

impl Ink {
    pub const WHITE: Self = Self::paint(0xFFFFFF);

    pub const fn paint(hex: u32) -> Self {
        Self::Paint(rgb(hex))
    }

    /// The ink of `value` on a scale from 1 to `largest`.
    pub fn of_value(value: u64, largest: u64) -> Self {
        Self::Value((value.saturating_sub(1) as f32 / largest.saturating_sub(1).max(1) as f32 * 255.0) as u8)
    }

    /// The ink for text that is drawn on top of this ink.
    pub fn lettering(self) -> Self {
        match self {
            Self::Value(shade) => Self::OnValue(shade),
            Self::Track => Self::Quiet,
            _ => Self::Board,
        }
    }

    /// Undoes [`Self::as_in_light`] for the inks of marks.
    fn role(self) -> Self {
        const ROLES: [Ink; 6] = [Ink::Board, Ink::Green, Ink::GreenTint, Ink::RedTile, Ink::Draw, Ink::DrawTile];
        let Self::Paint(_) = self else { return self };
        ROLES.into_iter().find(|role| role.as_in_light() == self).unwrap_or(self)
    }

    /// This ink's colour in the light theme, fixed so that no theme changes it.
    pub fn as_in_light(self) -> Self {
        Self::Paint(Theme::Light.colour(self))
    }
}

impl Theme {
    pub fn colour(self, ink: Ink) -> Rgb {
        let (light, dark, print) = match ink {
            Ink::Board => (0xFFFDF9, 0x17161D, 0xFF),
            Ink::Panel => (0xF7F2EA, 0x201F28, 0xFF),
            Ink::Card | Ink::Blank => (0xFFFFFF, 0x2A2934, 0xFF),
            Ink::Line => (0xE4DCCF, 0x383644, 0xA0),
            Ink::Track => (0xECE5D9, 0x141319, 0xF0),
            Ink::Text => (0x23202B, 0xF1EDE6, 0x00),
            Ink::Quiet => (0x655F6B, 0xABA6B5, 0x30),
            Ink::Indigo => (0x3D348B, 0xB7AEFF, 0x40),
            Ink::IndigoTint => (0xE6E2F6, 0x38335C, 0xE8),
            Ink::Green => (0x006B4F, 0x5FE3B0, 0x00),
            Ink::GreenTint => (0xDDF0E6, 0x1B3A32, 0xE8),
            Ink::Highlight => (0xFFF45C, 0xFFFBD6, 0xFF),
            Ink::RedTile => (0xF6B8A0, 0xA02B2B, 0xE4),
            Ink::RedTileInReach => (0xEC9273, 0x7A1F22, 0xC0),
            Ink::Red => (0xA8321A, 0xFF8078, 0x00),
            Ink::Draw => (0x44586B, 0xB5C8DA, 0x00),
            Ink::DrawTile => (0xD3DEE8, 0x3A4856, 0xFF),
            Ink::Unknown => (0x8F8894, 0x777285, 0x60),
            Ink::Blunder => (0x8A5200, 0xFFC861, 0x00),
            Ink::BlunderTint => (0xFFEDC2, 0x43351A, 0xFF),
            Ink::Bark => (0x5B4636, 0xD2BBA0, 0x00),
            Ink::Blue => (0x1560BD, 0x6FB1FF, 0x00),
            Ink::Crimson => (0xB0124A, 0xFF7BA6, 0x00),
            Ink::Soil => (0xF0E5D0, 0x2B2724, 0xF0),
            Ink::Leaf => (0xE8D3A0, 0x7D6C43, 0xD8),
            Ink::Table => (0xF2E7CF, 0x2E2A2B, 0xF4),
            Ink::Value(shade) => return self.on_scale(shade),
            Ink::OnValue(shade) => return if luminance(self.on_scale(shade)) > 0.179 { [0; 3] } else { [255; 3] },
            Ink::Paint(colour) if self == Self::Print => return printed(colour),
            Ink::Paint(colour) => return colour,
        };
        match self {
            Self::Light => rgb(light),
            Self::Dark => rgb(dark),
            Self::Print => [print; 3],
        }
    }

    /// Adds the outline that a blank box, or a pale tile in print, needs to be visible.
    pub fn with_needed_outline(self, style: Style) -> Style {
        match (style.fill.map(Ink::role), style.stroke) {
            (Some(Ink::Blank), None) => Ink::Blank.edged(Ink::Unknown, 0.8),
            (Some(tile @ (Ink::RedTile | Ink::RedTileInReach | Ink::Value(_))), None) if self == Self::Print => {
                tile.edged(Ink::Text, 0.6)
            }
            _ => style,
        }
    }

    fn on_scale(self, shade: u8) -> Rgb {
        let stops = match self {
            Self::Light => [0xFBDDC8, 0xF6B8A0, 0xE98A78, 0xB8435E, 0x6B2260],
            Self::Dark => [0x6B2226, 0xA02B2B, 0xC4464E, 0xEA8C98, 0xF8CDE0],
            Self::Print => [0xF8F8F8, 0xE0E0E0, 0xC4C4C4, 0xA4A4A4, 0x848484],
        };
        let along = f32::from(shade) / 255.0 * 4.0;
        let stop = (along as usize).min(3);
        let from = rgb(stops[stop]);
        let to = rgb(stops[stop + 1]);
        let share = along - stop as f32;
        [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8)
    }
}

/// The grey for a fixed colour in print. It is lightened to save ink and to let black marks stand out.
fn printed(colour: Rgb) -> Rgb {
    match Ink::Paint(colour).role() {
        Ink::Paint(_) => [(30.0 + 225.0 * luminance(colour).powf(0.38)) as u8; 3],
        role => Theme::Print.colour(role),
    }
}

/// Relative luminance, as WCAG defines it.
pub fn luminance(colour: Rgb) -> f32 {
    let linear = colour
        .map(|channel| f32::from(channel) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}
