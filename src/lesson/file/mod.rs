//! The lesson file. Each scene is kept as its own piece of the text and read on its own, so that one
//! mistake costs one scene, and saving writes back all that was there.

mod edit;
mod embed;
mod escapes;
mod keys;
mod problem;
mod scene;
mod typography;

pub use edit::SceneEdit;
pub use keys::VIEWS;
pub use problem::{Problem, Severity};
pub use scene::Scene;

use crate::text::files;
use problem::SourceChecker;
use std::io;
use std::path::{Path, PathBuf};
use toml_edit::{Document, DocumentMut};

/// The version of the file format that this program writes.
pub const FORMAT: i64 = 1;
pub const MOST_SCENES: usize = 500;
/// The size limit of a lesson file, in bytes.
pub const LARGEST_FILE: u64 = 4_000_000;

#[derive(Debug, thiserror::Error)]
pub enum LessonError {
    #[error("cannot read `{}`: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("this is no lesson: it has no line `[[scene]]`")]
    NoScenes,
    #[error("a lesson can have at most {MOST_SCENES} scenes and {} MB", LARGEST_FILE / 1_000_000)]
    TooLarge,
    #[error("`{}` is in the format of a newer nochance, and will not be overwritten: save under another name", .0.display())]
    Newer(PathBuf),
    #[error("cannot save `{}`: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The text before the first scene.
    head: String,
    pub scenes: Vec<Scene>,
    windows_line_ends: bool,
    /// The text of the file that it was opened from.
    pub(super) as_opened: Option<String>,
}

/// The format that a text declares, found even where the rest of it cannot be read.
pub(super) fn format_of(text: &str) -> Option<i64> {
    let head = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    head.filter(|line| line.contains("format")).find_map(|line| Document::parse(line).ok()?.get("format")?.as_integer())
}

/// Whether a line starts a scene, or was meant to.
fn is_scene_header(line: &str) -> bool {
    let name = line
        .split('#')
        .next()
        .unwrap_or_default()
        .trim_matches(|letter: char| letter.is_whitespace() || "[]\"'".contains(letter));
    line.trim_start().starts_with('[')
        && name.len() < 8
        && strsim::damerau_levenshtein(&name.to_lowercase(), "scene") <= 1
}

/// Splits a file into its head and its scenes. The comments just above a scene belong to it.
fn split(text: &str) -> Result<Vec<&str>, LessonError> {
    let (mut pieces, mut start, mut offset, mut comments_from) = (Vec::new(), 0, 0, None);
    let mut headers = 0;
    let is_toml = |text: &str| Document::parse(typography::mended(text)).is_ok();
    let is_valid_toml = is_toml(text);
    for line in text.split_inclusive('\n') {
        if is_scene_header(line) {
            headers += 1;
            if headers > MOST_SCENES {
                return Err(LessonError::TooLarge);
            }
            // In valid TOML, a header is inside a string if the text before it does not parse.
            let cut = [comments_from, Some(offset)]
                .into_iter()
                .flatten()
                .find(|&cut| !is_valid_toml || is_toml(&text[start..cut]));
            if let Some(cut) = cut {
                pieces.push(&text[start..cut]);
                start = cut;
            }
        }
        comments_from = line.trim_start().starts_with('#').then(|| comments_from.unwrap_or(offset));
        offset += line.len();
    }
    pieces.push(&text[start..]);
    Ok(pieces)
}

/// Whether a text is one scene and nothing else, so that it cannot run into its neighbours.
pub(super) fn is_one_scene(source: &str) -> bool {
    let only_comments =
        |head: &str| head.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with('#'));
    matches!(split(source).as_deref(), Ok([head, _]) if only_comments(head))
}

impl Lesson {
    pub fn new(title: &str) -> Self {
        Self {
            head: format!("format = {FORMAT}\ntitle = {}\n", toml_edit::Value::from(title)),
            scenes: Vec::new(),
            windows_line_ends: false,
            as_opened: None,
        }
    }

    pub fn parse(text: &str) -> Result<Self, LessonError> {
        if text.len() as u64 > LARGEST_FILE {
            return Err(LessonError::TooLarge);
        }
        Self::parse_any_length(text)
    }

    /// Like [`Self::parse`], but without the size limit, so that an oversized autosave is not lost.
    pub fn parse_any_length(text: &str) -> Result<Self, LessonError> {
        let unified = files::with_usual_line_ends(text);
        let pieces = split(&unified)?;
        if pieces.len() == 1 && format_of(&typography::mended(pieces[0])).is_none() {
            return Err(LessonError::NoScenes);
        }
        let scenes = pieces[1..].iter().map(|source| Scene::read(typography::mended(source))).collect();
        Ok(Self {
            head: typography::mended(pieces[0]),
            scenes,
            windows_line_ends: text.contains("\r\n"),
            as_opened: None,
        })
    }

    /// Reads a lesson and embeds the files that its scenes name. If that would make the lesson too long to save, large
    /// graphs stay in their files.
    pub fn open(path: &Path) -> Result<Self, LessonError> {
        const SMALL_GRAPH: usize = 10_000;
        let text = files::read_text(path, LARGEST_FILE).map_err(|cause| LessonError::Unreadable(path.into(), cause))?;
        let text = text.ok_or(LessonError::TooLarge)?;
        let (mut lesson, folder) = (Self::parse(&text)?, path.parent().unwrap_or(path));
        let embedded = |most_bytes: usize| -> Vec<Option<String>> {
            lesson.scenes.iter().map(|scene| embed::with_files_embedded(&scene.source, folder, most_bytes)).collect()
        };
        let mut sources = embedded(usize::MAX);
        if (text.len() + sources.iter().flatten().map(String::len).sum::<usize>()) as u64 > LARGEST_FILE {
            sources = embedded(SMALL_GRAPH);
        }
        for (scene, source) in lesson.scenes.iter_mut().zip(sources) {
            if let Some(source) = source {
                *scene = Scene::read(source);
            }
        }
        Ok(Self { as_opened: Some(text), ..lesson })
    }

    /// Takes a scene out. Other tables that followed it stay in the file.
    pub fn remove(&mut self, index: usize) -> Scene {
        let scene = self.scenes.remove(index);
        let (own, other) = scene.own_and_other_text();
        if other.is_empty() {
            return scene;
        }
        match index.checked_sub(1).map(|before| &mut self.scenes[before]) {
            Some(before) => *before = Scene::read(format!("{}\n\n{other}", before.source.trim_end())),
            None => self.head = format!("{}\n\n{other}", self.head.trim_end()),
        }
        Scene::read(own)
    }

    /// The head and then each scene's source, each ending in a line break.
    fn pieces(&self) -> impl Iterator<Item = String> {
        let sources = [&self.head].into_iter().chain(self.scenes.iter().map(|scene| &scene.source));
        sources.map(
            |source| if source.is_empty() || source.ends_with('\n') { source.clone() } else { format!("{source}\n") },
        )
    }

    pub fn text(&self) -> String {
        let text: String = self.pieces().collect();
        if self.windows_line_ends { text.replace('\n', "\r\n") } else { text }
    }

    /// Puts a scene in, with a blank line on either side.
    pub fn insert(&mut self, index: usize, mut scene: Scene) {
        let end_with_blank_line = |source: &mut String| *source = format!("{}\n\n", source.trim_end());
        end_with_blank_line(index.checked_sub(1).map_or(&mut self.head, |before| &mut self.scenes[before].source));
        if index < self.scenes.len() {
            end_with_blank_line(&mut scene.source);
        }
        self.scenes.insert(index, scene);
    }

    /// Refuses a file that a newer version wrote.
    pub fn check_may_replace(path: &Path) -> Result<(), LessonError> {
        let format = files::read_text(path, 16 * LARGEST_FILE).ok().flatten().and_then(|old| format_of(&old));
        if format.is_some_and(|format| format > FORMAT) { Err(LessonError::Newer(path.into())) } else { Ok(()) }
    }

    /// Writes the file atomically and returns its text. Graph files in the same folder get relative paths.
    pub(super) fn save(&self, path: &Path) -> Result<String, LessonError> {
        let mut portable = self.clone();
        for scene in &mut portable.scenes {
            if let Some(source) = embed::with_relative_paths(&scene.source, path.parent().unwrap_or(path)) {
                scene.source = source;
            }
        }
        let text = portable.text();
        if text.len() as u64 > LARGEST_FILE {
            return Err(LessonError::TooLarge);
        }
        files::write_atomically(path, text.as_bytes()).map_err(|cause| LessonError::Unwritable(path.into(), cause))?;
        Ok(text)
    }

    pub fn title(&self) -> String {
        Document::parse(&self.head)
            .ok()
            .and_then(|head| Some(head.get("title")?.as_str()?.to_owned()))
            .unwrap_or_default()
    }

    pub fn set_title(&mut self, title: &str) {
        if let Ok(mut head) = self.head.parse::<DocumentMut>() {
            edit::set(head.as_table_mut(), "title", title);
            self.head = head.to_string();
        }
    }

    fn head_problems(&self) -> Vec<Problem> {
        let mut source = SourceChecker { text: &self.head, problems: Vec::new() };
        let head = match Document::parse(source.text) {
            Ok(head) => head,
            Err(error) => return vec![source.syntax_error(&error)],
        };
        let head = head.as_table();
        source.note_unknown(head, &["format", "title", "scene"]);
        source.note_formulas(head, "title");
        let format = match head.get("format").map(toml_edit::Item::as_integer) {
            Some(Some(newer)) if newer > FORMAT => {
                let cause = format!(
                    "this lesson is in format {newer}, from a newer nochance: parts may be missing, and the file will not be overwritten"
                );
                Some(Problem { severity: Severity::Remark, ..source.mistake_at_key(head, "format", cause) })
            }
            None | Some(Some(FORMAT)) => None,
            _ => Some(source.mistake_at_key(head, "format", format!("`format` should be {FORMAT}, without quotes"))),
        };
        let inline = head
            .contains_key("scene")
            .then(|| source.mistake_at_key(head, "scene", "each scene starts with the line `[[scene]]`"));
        let title = source.text_of(head, "title").err();
        source.problems.into_iter().chain(format).chain(inline).chain(title).collect()
    }

    /// Lists every problem in file order, with lines counted from the top of the file.
    pub fn problems(&self) -> Vec<Problem> {
        let (mut problems, mut lines_before) = (self.head_problems(), 0);
        for (index, (scene, piece_before)) in self.scenes.iter().zip(self.pieces()).enumerate() {
            lines_before += piece_before.lines().count();
            problems.extend(scene.problems.iter().map(|problem| Problem {
                line: lines_before + problem.line,
                scene: Some(index + 1),
                ..problem.clone()
            }));
        }
        problems
    }
}
