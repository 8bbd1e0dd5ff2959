//! Small tools for putting things into English.

/// "1 kitten", "3 kittens".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// "a, b and c", with `last_word` in place of "and".
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    listed_strings(items.into_iter().map(|item| item.to_string()).collect(), last_word)
}

fn listed_strings(mut items: Vec<String>, last_word: &str) -> String {
    let last = items.pop().unwrap_or_default();
    // Items such as `2,1` would run together between commas.
    let between = if items.iter().any(|item| item.contains(',') && !item.starts_with('(')) { "; " } else { ", " };
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(between)) }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The text, cut to `most` characters with an ellipsis.
pub fn abridged(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// The known word of which `word` is a misspelling or the start, if there is one.
pub fn nearest<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let word = abridged(word, 40).to_lowercase();
    let length = word.chars().count();
    let typos =
        |name: &str| if length > 2 && name.starts_with(&word) { 1 } else { strsim::damerau_levenshtein(&word, name) };
    let scored = known.into_iter().map(|name| (typos(name), name));
    scored.filter(|&(typos, _)| typos <= (length + 1) / 3).min_by_key(|&(typos, _)| typos).map(|(_, name)| name)
}
