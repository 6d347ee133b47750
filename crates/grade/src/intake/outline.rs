//! What a Python file defines and uses. It is not parsed, since it may have syntax errors.

use std::collections::HashSet;

use itertools::Itertools;

use super::walk::is_among;

/// What a starter has in place of a function's body, without spaces.
const STUBS: &str = "\"\" pass ... return returnNone returnTrue returnFalse return0 return[] \
    return() raiseNotImplementedError raiseNotImplementedError() raiseNotImplementedError(\"\")";

#[derive(Default)]
pub(super) struct Outline {
    /// Functions, and the names that the top level assigns.
    pub(super) defines: HashSet<String>,
    /// The functions that are still to be written.
    pub(super) stubs: HashSet<String>,
    /// Each part of each module's name.
    pub(super) imports: HashSet<String>,
    /// The lowercase words of its one-line strings, apart from functions that it calls.
    pub(super) quotes: HashSet<String>,
    /// Lines of code, without comments and empty lines.
    pub(super) lines: usize,
    /// It is in another language, so only its lines are counted.
    pub(super) is_foreign: bool,
}

impl Outline {
    pub(super) fn of_foreign(text: &str) -> Self {
        Self {
            lines: text.lines().filter(|line| !line.trim().is_empty()).count(),
            is_foreign: true,
            ..Self::default()
        }
    }

    pub(super) fn of(text: &str) -> Self {
        let (code, strings) = code_and_strings(text);
        let lines = code.lines().filter(|it| !it.trim().is_empty());
        let lines = lines.collect_vec();
        let mut outline = Self {
            quotes: identifiers(&strings).map(str::to_lowercase).collect(),
            lines: lines.len(),
            ..Self::default()
        };
        for (number, line) in lines.iter().enumerate() {
            let mut names = identifiers(line);
            match (names.next(), names.next()) {
                (Some("import" | "from"), _) => {
                    let pairs = identifiers(line).tuple_windows();
                    let names = pairs.filter(|&(before, name)| before != "as" && name != "as");
                    outline
                        .imports
                        .extend(names.map(|(_, name)| name.to_owned()));
                }
                (Some("def"), Some(name)) => {
                    if !name.starts_with("__") && is_stub(line, &lines[number + 1..]) {
                        outline.stubs.insert(name.to_owned());
                    }
                    outline.defines.insert(name.to_owned());
                }
                (Some(name), _) if is_assigned(name, line) => {
                    outline.defines.insert(name.to_owned());
                }
                _ => {}
            }
        }
        for called in code.split('(').filter_map(|it| identifiers(it).next_back()) {
            outline.quotes.remove(called);
        }
        outline
    }

    /// Whether `unittest` or `pytest` would find something to run.
    pub(super) fn has_tests(&self) -> bool {
        self.defines.iter().any(|name| name.starts_with("test_"))
    }
}

fn identifiers(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let parts = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    parts.filter(|part| !part.is_empty())
}

fn is_assigned(name: &str, line: &str) -> bool {
    (line.strip_prefix(name)).is_some_and(|rest| rest.trim_start().starts_with('='))
}

fn is_stub(header: &str, rest: &[&str]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let same_line = header.rsplit_once(':').map(|(_, body)| body);
    let below = rest.iter().take_while(|it| indent(it) > indent(header));
    let body = same_line.into_iter().chain(below.copied());
    body.map(|line| line.split_whitespace().join(""))
        .all(|line| line.is_empty() || is_among(&line, STUBS))
}

/// The code, with no comments and with every string emptied, and what the one-line strings held.
fn code_and_strings(mut text: &str) -> (String, String) {
    let (mut code, mut strings) = (String::new(), String::new());
    while let Some(start) = text.find(['#', '"', '\'']) {
        code += &text[..start];
        text = &text[start..];
        let line_end = |text: &str| text.find('\n').unwrap_or(text.len());
        if text.starts_with('#') {
            text = &text[line_end(text)..];
            continue;
        }
        code += "\"\"";
        if let Some(quotes) = ["\"\"\"", "'''"].iter().find(|&it| text.starts_with(it)) {
            text = text[3..].split_once(quotes).map_or("", |(_, rest)| rest);
            continue;
        }
        let (quote, rest) = text.split_at(1);
        let mut is_escaped = false;
        let end = rest.find(|c| {
            let ends = !is_escaped && (c == '\n' || quote.starts_with(c));
            is_escaped = !is_escaped && c == '\\';
            ends
        });
        let (string, rest) = rest.split_at(end.unwrap_or(rest.len()));
        strings.extend([string, "\n"]);
        text = rest.strip_prefix(quote).unwrap_or(rest);
    }
    (code + text, strings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_docstrings_say_nothing() {
        let outline = Outline::of(
            "import a.b as e, c  # import d\n\
             '''def hidden(): 'mp1input' '''\n\
             h3 = lambda s: print('it\\'s # h1', h1(s))\n\
             def todo(s):\n    \"\"\"To do\"\"\"\n    return 0\n\
             def short(s): pass\n\
             def done(s: int) -> int:\n    return open(\"in/Board.txt\n",
        );
        let sorted = |names: &HashSet<String>| names.iter().sorted().join(" ");
        assert_eq!(sorted(&outline.imports), "a b c");
        assert_eq!(sorted(&outline.defines), "done h3 short todo");
        assert_eq!(sorted(&outline.stubs), "short todo");
        assert_eq!(sorted(&outline.quotes), "board in it s txt");
    }
}
