//! The colours, styles and little pictures that stand at the top of a file, each under a name.

use super::rounded;
use crate::figure::{Face, Ink, Style, TextStyle, Theme};
use rustc_hash::FxHashMap;

/// TeX's sans is narrower and lower than the screen's, so it is set this much larger.
const FONT_SCALE: f64 = 1.12;

#[derive(Default)]
struct NameTable {
    defined: Vec<(String, String)>,
    by_definition: FxHashMap<(String, String), usize>,
    uses: FxHashMap<String, usize>,
}

impl NameTable {
    /// The name of a definition. The first definition with a given `stem` is called that, and later ones are numbered.
    fn of(&mut self, stem: String, between: &str, definition: String) -> String {
        let index = *self.by_definition.entry((stem.clone(), definition.clone())).or_insert(self.defined.len());
        if index == self.defined.len() {
            let count = self.uses.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
            self.defined.push((if *count == 1 { stem } else { format!("{stem}{between}{count}") }, definition));
        }
        self.defined[index].0.clone()
    }
}

#[derive(Default)]
pub struct Definitions {
    theme: Theme,
    colours: NameTable,
    styles: NameTable,
    pics: NameTable,
}

/// The name of the ink's variant, such as `RedTile`.
fn role(ink: Ink) -> String {
    format!("{ink:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The name of the ink's variant in words, such as `red tile`.
fn role_in_words(ink: Ink) -> String {
    let spaced = role(ink)
        .chars()
        .flat_map(|letter| [letter.is_uppercase().then_some(' '), Some(letter)])
        .flatten()
        .collect::<String>();
    spaced.trim().to_lowercase()
}

impl Definitions {
    pub fn new(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn colour(&mut self, ink: Ink) -> String {
        let [red, green, blue] = self.theme.colour(ink);
        self.colours.of(format!("game{}", role(ink)), "", format!("{red:02X}{green:02X}{blue:02X}"))
    }

    /// A style's TikZ options written out, for the parts of a `pic`, which are not worth a named style each.
    pub fn options(&mut self, style: Style, rounding: f64) -> String {
        let Style { fill, stroke } = self.theme.with_needed_outline(style);
        let mut options = Vec::from_iter(fill.map(|ink| format!("fill={}", self.colour(ink))));
        if let Some(stroke) = stroke {
            options.push(format!("draw={}, line width={}pt", self.colour(stroke.ink), rounded(stroke.width, 2)));
            options.extend(
                stroke.dash.map(|dash| format!("line cap=butt, dash pattern=on {0}pt off {0}pt", rounded(dash, 1))),
            );
        }
        options.extend((rounding > 0.05).then(|| format!("rounded corners={}pt", rounded(rounding, 1))));
        options.join(", ")
    }

    pub fn style(&mut self, style: Style, rounding: f64) -> String {
        let stem = match (style.fill, style.stroke) {
            (Some(ink), _) => format!("{} fill", role_in_words(ink)),
            (None, Some(stroke)) => format!("{} stroke", role_in_words(stroke.ink)),
            (None, None) => "unpainted".into(),
        };
        let options = self.options(style, rounding);
        self.styles.of(stem, " ", options)
    }

    pub fn text_style(&mut self, style: TextStyle) -> String {
        let (name, font) = match style.face {
            Face::Regular => ("words", r"\sffamily"),
            Face::Bold => ("bold", r"\sffamily\bfseries"),
            Face::Italic => ("slanted", r"\sffamily\slshape"),
            Face::BoldItalic => ("bold slanted", r"\sffamily\bfseries\slshape"),
            Face::Mono => ("code", r"\ttfamily"),
        };
        let scale = rounded(style.size * FONT_SCALE / 10.0, 2);
        let definition = format!(r"text={}, font=\fontsize{{10}}{{12}}{font}, scale={scale}", self.colour(style.ink));
        self.styles.of(format!("{} {name}", role_in_words(style.ink)), " ", definition)
    }

    pub fn pic(&mut self, name: &str, statements: &[String]) -> String {
        self.pics.of(name.into(), " ", statements.iter().map(|statement| super::indented(statement, 4)).collect())
    }

    pub fn text(&self) -> String {
        let colours =
            self.colours.defined.iter().map(|(name, hex)| format!("\\definecolor{{{name}}}{{HTML}}{{{hex}}}\n"));
        let styles = self.styles.defined.iter().map(|(name, options)| format!("  {name}/.style={{{options}}},\n"));
        let pics = self.pics.defined.iter().map(|(name, body)| format!("  {name}/.pic={{\n{body}  }},\n"));
        let picture = "  game/.style={x=1pt, y=1pt, line cap=round, line join=round, solid, arrows=-, sharp corners,\n    inner sep=0pt, outer sep=0pt, minimum size=0pt},\n";
        format!("{}\\tikzset{{\n{picture}{}}}\n", colours.collect::<String>(), styles.chain(pics).collect::<String>())
    }
}
