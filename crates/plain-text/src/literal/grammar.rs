//! The grammar of a [`Literal`].

use std::borrow::Cow;

use winnow::ascii::till_line_ending;
use winnow::combinator::{alt, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take, take_till, take_while};

use super::{Call, Kind, Literal};
use crate::{Error, Result, offset_of};

/// Far deeper than any data, and far too shallow to overflow the stack.
const DEEPEST: usize = 100;

/// Calls that give their first argument back, as far as its data goes.
const WRAPPERS: &str = "array asarray matrix list tuple set frozenset dict OrderedDict deque float int int32 int64 float64";

/// The rest of the text from a fault on, and its cause.
type Fault<'a> = (&'a str, &'static str);
type Token<T> = std::result::Result<T, EmptyError>;

/// The one value that `part`, a slice of `text`, holds. Errors have their lines in `text`.
pub fn literal<'a>(text: &str, part: &'a str) -> Result<Literal<'a>> {
    let (value, mut rest) = literal_at(text, part)?;
    gap(&mut rest);
    match rest.trim_start_matches([';', ',']).trim() {
        "" => Ok(value),
        more => Err(Error::within(
            text,
            more,
            "this is no plain data, and code is never run",
        )),
    }
}

/// The value that `part`, a slice of `text`, starts with, and what follows it.
pub fn literal_at<'a>(text: &str, mut part: &'a str) -> Result<(Literal<'a>, &'a str)> {
    let whole = part;
    gap(&mut part);
    let value = value(&mut part, 0).map_err(|(rest, cause)| match rest.chars().next() {
        Some('“' | '”' | '‘' | '’') => {
            Error::within(text, rest, "this quote is curly; use a straight \" or '")
        }
        _ if rest.starts_with("<<<<<<<") => {
            Error::within(text, rest, "a git merge conflict was left in; resolve it")
        }
        Some(_) => Error::within(text, rest, cause),
        None => Error::within(text, &whole[whole.trim_end().len()..], cause),
    })?;
    Ok((value, part))
}

fn value<'a>(input: &mut &'a str, depth: usize) -> std::result::Result<Literal<'a>, Fault<'a>> {
    const EXPECTED: &str = "expected text in quotes, a number, a list or a {...} entry";
    let start = *input;
    let kind = match start.bytes().next() {
        _ if depth > DEEPEST => return Err((start, "the brackets are nested more than 100 deep")),
        Some(open @ (b'[' | b'(' | b'{')) => {
            let (items, pairs, has_comma) = contents(input, depth)?;
            match (open, items.len(), pairs.len()) {
                // Parentheses around one value only group it.
                (b'(', 1, 0) if !has_comma => {
                    return Ok(items.into_iter().next().expect("there is one"));
                }
                (b'{', 0, _) => Kind::Dict(pairs.into()),
                (_, _, 0) => Kind::List(items.into()),
                _ => return Err((start, "some items here have a key, and some have none")),
            }
        }
        _ if matches!(
            start.as_bytes(),
            [b'"' | b'\'', ..] | [b'r' | b'R' | b'u' | b'U', b'"' | b'\'', ..]
        ) =>
        {
            string(input).map_err(|_| {
                (
                    start,
                    "this text has no closing quote, or a backslash that cannot be read",
                )
            })?;
            Kind::Text
        }
        _ if number(input).is_ok() => Kind::Number,
        _ => {
            *input = start;
            let name = name(input).map_err(|_| (start, EXPECTED))?;
            match (name, input.starts_with('(')) {
                (_, true) => return call(start, name, input, depth),
                ("None" | "null", _) => Kind::Nothing,
                ("True" | "true" | "False" | "false", _) => Kind::Truth(name.len() == 4),
                ("inf" | "Infinity" | "math.inf" | "np.inf", _) => return Ok(infinity(name)),
                _ => Kind::Name,
            }
        }
    };
    let text = &start[..offset_of(start, input)];
    Ok(Literal { text, kind })
}

fn infinity(name: &str) -> Literal<'_> {
    let text = name.rsplit('.').next().unwrap_or(name);
    Literal {
        text,
        kind: Kind::Number,
    }
}

fn call<'a>(
    start: &'a str,
    name: &'a str,
    input: &mut &'a str,
    depth: usize,
) -> std::result::Result<Literal<'a>, Fault<'a>> {
    let (mut arguments, keywords, _) = contents(input, depth)?;
    let last = name.rsplit('.').next().unwrap_or(name);
    let only_types = keywords.iter().all(|(keyword, _)| keyword.text == "dtype");
    let kind = match arguments.len() {
        0 if last == "dict" => Kind::Dict(keywords.into()),
        0 if matches!(name, "set" | "list" | "tuple") => Kind::List([].into()),
        1 if last == "float" && matches!(arguments[0].kind, Kind::Text) => {
            return Ok(Literal {
                text: arguments[0].text.trim_matches(['"', '\'']),
                kind: Kind::Number,
            });
        }
        1 if only_types && WRAPPERS.split(' ').any(|known| known == last) => {
            return Ok(arguments.remove(0));
        }
        _ => Kind::Call(Box::new(Call {
            name,
            arguments,
            keywords,
        })),
    };
    let text = &start[..offset_of(start, input)];
    Ok(Literal { text, kind })
}

type Contents<'a> = (Vec<Literal<'a>>, Vec<(Literal<'a>, Literal<'a>)>, bool);

/// What is in the brackets that open here: the lone items, those with a key, and whether there is a
/// comma. NumPy prints a list with none at all.
fn contents<'a>(input: &mut &'a str, depth: usize) -> std::result::Result<Contents<'a>, Fault<'a>> {
    let (close, unclosed) = match input.as_bytes()[0] {
        b'[' => (']', "expected `]`, or a comma before the next item"),
        b'{' => ('}', "expected `}`, or a comma before the next item"),
        _ => (')', "expected `)`, or a comma before the next item"),
    };
    *input = &input[1..];
    let (mut items, mut pairs, mut commas) = (Vec::new(), Vec::new(), None);
    loop {
        gap(input);
        if let Some(rest) = input.strip_prefix(close) {
            *input = rest;
            return Ok((items, pairs, commas == Some(true)));
        } else if input.is_empty() {
            return Err((input, unclosed));
        }
        let mut item = if close == ')' {
            joined(input, depth + 1)?
        } else {
            value(input, depth + 1)?
        };
        gap(input);
        let is_keyword = close == ')' && matches!(item.kind, Kind::Name) && input.starts_with('=');
        let may_stand_apart = close == ']' && !matches!(item.kind, Kind::Dict(_));
        if is_keyword || (close == '}' && input.starts_with(':')) {
            item.kind = if is_keyword { Kind::Text } else { item.kind };
            *input = &input[1..];
            gap(input);
            pairs.push((item, joined(input, depth + 1)?));
        } else {
            items.push(item);
        }
        let has_comma = input.starts_with(',');
        if has_comma || !input.starts_with(close) {
            if *commas.get_or_insert(has_comma) != has_comma || !(has_comma || may_stand_apart) {
                return Err((input, unclosed));
            }
            *input = &input[usize::from(has_comma)..];
        }
    }
}

/// A value and the gap after it. Python joins strings that stand side by side.
fn joined<'a>(input: &mut &'a str, depth: usize) -> std::result::Result<Literal<'a>, Fault<'a>> {
    let start = *input;
    let mut value = value(input, depth)?;
    gap(input);
    while matches!(value.kind, Kind::Text)
        && start.starts_with(['"', '\''])
        && input.starts_with(['"', '\''])
    {
        self::value(input, depth)?;
        value.text = &start[..offset_of(start, input)];
        gap(input);
    }
    Ok(value)
}

fn number(input: &mut &str) -> Token<()> {
    let digits = take_while(0.., |c: char| {
        c.is_ascii_alphanumeric() || c == '_' || c == '.'
    });
    let first = (opt(one_of(['-', '+', '−'])), opt('.'), one_of('0'..='9'));
    let start = (first, digits).take().parse_next(input)?;
    if start.ends_with(['e', 'E']) {
        opt((one_of(['-', '+']), take_while(1.., '0'..='9'))).parse_next(input)?;
    }
    Ok(())
}

/// With its dots, as in `np.array`.
pub(crate) fn name<'a>(input: &mut &'a str) -> Token<&'a str> {
    take_while(1.., |c: char| c.is_alphanumeric() || c == '_' || c == '.').parse_next(input)
}

/// Spaces of any kind, comments and continued lines.
#[inline]
pub(crate) fn gap(input: &mut &str) {
    *input = input.trim_ascii_start();
    if let [b'#' | b'/' | b'\\' | b'\x0b' | 0x80.., ..] = input.as_bytes() {
        let comment = (alt(("#", "//")), till_line_ending).take();
        let parts = alt((take_while(1.., char::is_whitespace), comment, "\\\n"));
        let _: Token<()> = repeat(0.., parts.void()).parse_next(input);
    }
}

/// Whether the string is raw, and its quote.
fn opening_quote<'a>(input: &mut &'a str) -> Token<(bool, &'a str)> {
    let is_raw = opt(one_of(['r', 'R', 'u', 'U'])).map(|prefix| matches!(prefix, Some('r' | 'R')));
    (is_raw, alt(("\"\"\"", "'''", "\"", "'"))).parse_next(input)
}

#[inline]
pub(crate) fn string<'a>(input: &mut &'a str) -> Token<Cow<'a, str>> {
    // Most strings are only a name between two quotes, and a large file has millions.
    if let [mark @ (b'"' | b'\''), rest @ ..] = input.as_bytes()
        && let Some(end @ 1..) = rest
            .iter()
            .position(|byte| [*mark, b'\\', b'\n'].contains(byte))
        && rest[end] == *mark
    {
        let text = &input[1..=end];
        *input = &input[end + 2..];
        return Ok(text.into());
    }
    any_string(input)
}

fn any_string<'a>(input: &mut &'a str) -> Token<Cow<'a, str>> {
    let (is_raw, quote) = opening_quote(input)?;
    let mark = char::from(quote.as_bytes()[0]);
    let mut plain = take_till(0.., |c| c == mark || c == '\\' || c == '\n');
    let mut text = Cow::from(plain.parse_next(input)?);
    while opt(quote).parse_next(input)?.is_none() {
        match any.parse_next(input)? {
            '\\' if is_raw => text.to_mut().extend(['\\', any.parse_next(input)?]),
            '\\' => *text.to_mut() += &escape(input)?,
            c if quote.len() == 3 => text.to_mut().push(c),
            _ => return Err(EmptyError),
        }
        *text.to_mut() += plain.parse_next(input)?;
    }
    Ok(text)
}

/// What follows a backslash.
fn escape(input: &mut &str) -> Token<String> {
    let code = |radix| move |digits| u32::from_str_radix(digits, radix).ok();
    let hex = |length: usize| take(length).verify_map(code(16));
    // JSON spells a character outside the basic plane as two UTF-16 units.
    let pair = (preceded('u', hex(4)), preceded("\\u", hex(4))).verify_map(|(high, low)| {
        let c = char::decode_utf16([high as u16, low as u16]).next()?.ok()?;
        (c.len_utf16() == 2).then_some(u32::from(c))
    });
    let octal = take_while(1..=3, '0'..='7').verify_map(code(8));
    let by_code = alt((
        pair,
        preceded('x', hex(2)),
        preceded('u', hex(4)),
        preceded('U', hex(8)),
        octal,
    ));
    let by_letter = any.verify_map(|letter| match letter {
        'x' | 'u' | 'U' | 'N' => None,
        '\n' => Some(String::new()),
        '\\' | '\'' | '"' | '/' => Some(letter.to_string()),
        // Python keeps the backslash of an escape that it doesn't know.
        _ => Some(match "abfnrtv".find(letter) {
            Some(index) => "\x07\x08\x0c\n\r\t\x0b"[index..=index].to_owned(),
            None => format!("\\{letter}"),
        }),
    });
    alt((
        by_code.verify_map(char::from_u32).map(String::from),
        by_letter,
    ))
    .parse_next(input)
}

/// The characters of the strings that a text consists of. Any other text stays as it is.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let (mut rest, mut whole) = (text, Cow::from(""));
    while !rest.is_empty() {
        match string(&mut rest) {
            Ok(part) if whole.is_empty() => whole = part,
            Ok(part) => *whole.to_mut() += &part,
            Err(_) => return text.into(),
        }
        gap(&mut rest);
    }
    whole
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn shown(value: &Literal) -> String {
        match &value.kind {
            Kind::List(items) => format!("[{}]", items.iter().map(shown).join(" ")),
            Kind::Dict(entries) => entries
                .iter()
                .map(|(key, value)| format!("{}={}", shown(key), shown(value)))
                .join(" "),
            Kind::Name | Kind::Call(_) => "?".into(),
            _ => value.string().into(),
        }
    }

    #[test]
    fn each_language_gives_the_same_data() {
        for (text, expected) in [
            (
                "np.array([[1, -2], (3e-1, 4,)], dtype=int) # x",
                "[[1 -2] [3e-1 4]]",
            ),
            ("[[1 -2]\n [3e-1 4]]", "[[1 -2] [3e-1 4]]"),
            (
                r#"{"a": "\u00e9" '\ud83d\ude00', 'b': float('inf')}"#,
                "a=é😀 b=inf",
            ),
            ("dict(a=r'\\n', b=(math.inf))", "a=\\n b=inf"),
            ("{x, f(1), '''a'\nb'''}", "[? ? a'\nb]"),
        ] {
            assert_eq!(shown(&literal(text, text).unwrap()), expected);
        }
        for text in [
            "[1, 2 3]",
            "[1 2, 3]",
            "{1: 2, 3}",
            "(1 2)",
            "[1] + [2]",
            "'a",
            "[1,,2]",
            "",
        ] {
            assert!(literal(text, text).is_err(), "{text}");
        }
    }
}
