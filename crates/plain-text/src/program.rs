//! A Python program, which is read only as far as it is plain data.

mod changes;

use crate::literal::grammar::{gap, name, string};
use crate::{Error, Literal, Result, excerpt, lines, literal, offset_of};

/// A program's statements.
pub struct Program<'a> {
    text: &'a str,
    /// In order. One that goes on over several lines is still one.
    pub statements: Vec<Statement<'a>>,
}

/// One statement, or the line that opens a block.
#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    /// Without its indentation.
    pub text: &'a str,
    /// The statement that opens the block which it is in. At the top level there is none.
    pub block: Option<usize>,
}

/// A name that a statement gives a value to.
pub struct Assignment<'a> {
    /// The statement's place in the program.
    pub statement: usize,
    /// The variable.
    pub name: &'a str,
    /// The value, or why it can't be read.
    pub value: Result<Literal<'a>>,
}

/// Whether a line can only be the start of a program, or of a literal.
pub fn starts_code(line: &str) -> bool {
    let line = line.trim();
    let mut rest = line;
    let first = name(&mut rest).unwrap_or_default();
    let is_header = match first {
        "def" | "class" => rest.starts_with(' ') && rest.ends_with([':', ',', '(']),
        _ => first.contains('.') && rest.starts_with('('),
    };
    let opens_data = |mut value: &str| {
        let is_call = name(&mut value).is_ok() && value.starts_with('(');
        // A CSV cell may start with three quotes too.
        let is_string = value
            .strip_prefix("\"\"\"")
            .is_some_and(|rest| !rest.contains("\"\"") || rest.ends_with("\"\"\""));
        is_call || value.starts_with(['[', '{']) || is_string || value.starts_with("'''")
    };
    is_header
        || split_assignment(line).map_or(
            line.starts_with("array(") || (first.is_empty() && opens_data(line)),
            |(_, value)| opens_data(value) || value == "(" || value.starts_with("(("),
        )
}

/// Whether a text is code: whether a line of code comes before any line that `is_data`.
pub fn is_code(text: &str, is_data: impl Fn(&str) -> Option<bool>) -> bool {
    // A whole file of JSON may be one line.
    let start = |line: &str| {
        line.char_indices()
            .nth(10_000)
            .map_or(line.len(), |(at, _)| at)
    };
    let verdict = |line: &str| match is_data(&line[..start(line)]) {
        Some(false) => None,
        _ if starts_code(line) => Some(true),
        verdict => verdict.map(|_| false),
    };
    lines(text).take(1000).find_map(|line| verdict(line.text)) == Some(true)
}

/// The names and the value of `a = 1`, `a: int = 1` or `a, b = 1, 2`.
fn split_assignment(statement: &str) -> Option<(Vec<&str>, &str)> {
    let (mut rest, mut names) = (statement, Vec::new());
    loop {
        names.push(name(&mut rest).ok()?);
        rest = rest.trim_start();
        match rest.as_bytes() {
            [b',', ..] => rest = rest[1..].trim_start(),
            [b':', ..] if !["else", "try"].contains(&names[0]) => {
                break rest = &rest[crate::unquoted(rest).find(|&(_, c)| c == '=')?.0..];
            }
            _ => break,
        }
    }
    let value = rest
        .strip_prefix('=')
        .filter(|value| !value.starts_with(['=', '>']))?;
    Some((names, value.trim_start()))
}

impl<'a> Program<'a> {
    /// Cuts a text into statements. A Markdown fence around it is none.
    pub fn new(text: &'a str) -> Self {
        let (mut statements, mut blocks) = (Vec::new(), Vec::<(usize, usize)>::new());
        let mut rest = text;
        loop {
            gap(&mut rest);
            if rest.is_empty() {
                return Self { text, statements };
            }
            let before = &text[..offset_of(text, rest)];
            let indent = before.len() - before.trim_end_matches([' ', '\t']).len();
            let (start, end) = (rest, skip_statement(&mut rest));
            if !before.trim_end().ends_with(';') {
                while blocks.pop_if(|&mut (outer, _)| outer >= indent).is_some() {}
            }
            let (text, block) = (
                start[..end].trim_end(),
                blocks.last().map(|&(_, opener)| opener),
            );
            if text.ends_with(':') {
                blocks.push((indent, statements.len()));
            }
            statements.extend(
                (!text.is_empty() && !text.starts_with("```")).then_some(Statement { text, block }),
            );
        }
    }

    /// Each `name = value` whose name is `wanted`. A value that stands alone has an empty name.
    pub fn assignments(&self, wanted: impl Fn(&str) -> bool) -> Vec<Assignment<'a>> {
        let mut all = Vec::new();
        for (statement, Statement { text, .. }) in self.statements.iter().enumerate() {
            let is_bare = text.starts_with(['[', '{', '('])
                || text.starts_with("array(")
                || text.starts_with("np.array(");
            let Some((names, mut rest)) =
                split_assignment(text).or(is_bare.then(|| (vec![""], *text)))
            else {
                continue;
            };
            if !names.iter().any(|name| wanted(name)) {
                continue;
            }
            let last = names.len() - 1;
            for (place, name) in names.into_iter().enumerate() {
                let value = match place == last {
                    true => literal(self.text, rest),
                    false => crate::literal_at(self.text, rest).map(|(value, after)| {
                        rest = after.trim_start().trim_start_matches(',');
                        value
                    }),
                };
                all.extend(wanted(name).then_some(Assignment {
                    statement,
                    name,
                    value,
                }));
            }
        }
        all
    }

    /// Whether a statement is in no block, or only under `if __name__ == '__main__':`.
    pub fn is_top_level(&self, statement: usize) -> bool {
        let opener = self.statements[statement]
            .block
            .map(|block| self.statements[block].text);
        opener.is_none_or(|opener| opener.starts_with("if __name__"))
    }

    /// Refuses the program if any statement but its `own` could change what `name` holds.
    /// `height` is the value's [`Literal::height`], and `what` is how the error calls it.
    pub fn check_unchanged(&self, name: &str, height: usize, own: &[usize], what: &str) -> Result {
        match changes::first(&self.statements, name, height, own) {
            None => Ok(()),
            Some(text) => {
                let name = excerpt(name);
                let advice = format!(
                    "code is never run, so write `{name}` out in full, in a file of its own"
                );
                Err(Error::within(
                    self.text,
                    text,
                    format!("this line may change the {what}; {advice}"),
                ))
            }
        }
    }
}

/// Moves past a statement, and gives its length without any comment at its end.
fn skip_statement(rest: &mut &str) -> usize {
    const MARKS: [bool; 256] = {
        let (mut marks, mut rest) = ([false; 256], b"\n;#\"'\\([{)]}".as_slice());
        while let [mark, others @ ..] = rest {
            (marks[*mark as usize], rest) = (true, others);
        }
        marks
    };
    let (start, mut depth) = (*rest, 0_usize);
    while let Some(at) = rest.bytes().position(|byte| MARKS[usize::from(byte)]) {
        let (from, end) = (&rest[at..], offset_of(start, rest) + at);
        *rest = &from[1..];
        match from.as_bytes()[0] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            b'\\' => *rest = rest.strip_prefix('\n').unwrap_or(rest),
            b'"' | b'\'' => skip_string(from, rest),
            mark => {
                if mark == b'#' {
                    *rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                }
                if depth == 0 {
                    return end;
                }
            }
        }
    }
    *rest = &start[start.len()..];
    start.len()
}

/// Moves `rest` past the string at `from`, or to the end of the line if it isn't closed.
fn skip_string<'a>(from: &'a str, rest: &mut &'a str) {
    let mut after = from;
    *rest = match string(&mut after) {
        Ok(_) => after,
        Err(_) if from.starts_with("'''") || from.starts_with("\"\"\"") => &from[from.len()..],
        Err(_) => {
            &from[crate::quoted_len(from.lines().next().unwrap_or(from))
                .or(from.find('\n'))
                .unwrap_or(from.len())..]
        }
    };
}
