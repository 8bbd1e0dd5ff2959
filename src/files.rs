//! Writing a file so that it is always the old one or the new one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link to the file it names, rather than over the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::new(io::ErrorKind::NotFound, format!("there is no folder `{}`", folder.display())));
    }
    let create = |draft: &Path| fs::File::create_new(draft);
    let draft = tempfile::Builder::new().prefix(".nochance").make_in(folder, create);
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
