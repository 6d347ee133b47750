//! The words of a label.

const COUNTS: &str =
    "cost depth expanded frontier generated id length moves nodes seconds seed steps time visited";

/// The runs of letters and digits in a text. `goalState` is two.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut follows_small = false;
        let end = rest.find(|c: char| {
            let is_hump =
                std::mem::replace(&mut follows_small, c.is_lowercase()) && c.is_uppercase();
            is_hump || !c.is_alphanumeric()
        });
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    })
}

/// Whether a text has one of the words of `list`, in any case.
///
/// ```
/// assert!(plain_text::mentions("path_toGoal", "goal target"));
/// assert!(!plain_text::mentions("goalkeeper", "goal target"));
/// ```
pub fn mentions(text: &str, list: &str) -> bool {
    let names = list.as_bytes().split(|&byte| byte == b' ');
    words(text).any(|word| {
        names
            .clone()
            .any(|name| name.eq_ignore_ascii_case(word.as_bytes()))
    })
}

/// Whether a label says that its number is no data, as in `Nodes expanded: 1203`.
pub fn is_count(label: &str) -> bool {
    mentions(label, COUNTS)
}
