//! Reading text files in the encodings that people use, and writing files atomically.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// How the name of a file that is still being written starts.
const DRAFT_PREFIX: &str = ".nochance";

/// What to do about text in another encoding.
pub const SAVE_AS_UTF_8: &str =
    "Save the file as UTF-8: in Excel that is the type “CSV UTF-8”, and in Notepad it is under Encoding";

/// Returns `None` if the file is longer than `most_bytes`.
pub fn read_bytes(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    // A pipe or a device might never end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most_bytes).then_some(bytes))
}

/// Reads UTF-8, or the encoding that a byte-order mark names. Returns `None` if the file is longer than `most_bytes`.
pub fn read_text(path: &Path, most_bytes: u64) -> io::Result<Option<String>> {
    let Some(bytes) = read_bytes(path, most_bytes)? else { return Ok(None) };
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    let cause = if text.starts_with(r"{\rtf") {
        "it is RTF, not plain text. In TextEdit choose Format, then Make Plain Text; in Word save it as Plain Text"
            .into()
    } else if has_bad_bytes {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        format!("line {} is not UTF-8. {SAVE_AS_UTF_8}", with_usual_line_ends(before).matches('\n').count() + 1)
    } else {
        return Ok(Some(text.into_owned()));
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, cause))
}

pub fn with_usual_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Like [`with_usual_line_ends`], but also converts the line breaks that word processors make.
pub fn with_every_break_a_line(text: &str) -> String {
    with_usual_line_ends(text).replace(['\u{b}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// The extension in lower case, or an empty string.
pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The first of `name`, `name-2` and so on that is not taken.
pub fn unused_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{name}.{extension}"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{name}-{number}.{extension}"));
    }
    path
}

/// Removes the temporary files that interrupted writes left an hour ago or more. Errors are ignored.
pub fn remove_old_drafts(folder: &Path) {
    let is_old = |file: &fs::DirEntry| Some(file.metadata().ok()?.modified().ok()?.elapsed().ok()?.as_secs() >= 3600);
    let drafts = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|file| file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX));
    for file in drafts.filter(|file| is_old(file) == Some(true)) {
        let _ = fs::remove_file(file.path());
    }
}

/// Writes a temporary file and renames it, so that `path` always holds either the old contents or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a symbolic link, so that its target is replaced and the link stays.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::new(io::ErrorKind::NotFound, format!("there is no folder `{}`", folder.display())));
    }
    let create = |draft: &Path| fs::File::create_new(draft);
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, create);
    // The draft's own name would only confuse a message.
    let mut draft = draft.map_err(|error| io::Error::from(error.kind()))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}
