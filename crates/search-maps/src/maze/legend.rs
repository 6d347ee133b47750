//! What each symbol means: as the user or the file's legend says, or else as in a style that the docs list.

use plain_text::{Labels, Result, meaning, quote};

use super::table::{Symbol, Table};
use Meaning::{Goal, Open, Start, Wall};

/// Always walls, as are the box-drawing characters, `inf` and negative numbers.
const WALLS: &str = "#%█▓▒■⬛+|∞";
pub(super) const GROUND: &str = ".·□⬜";
/// The letters that some course's mazes are drawn with.
pub(super) const LETTERS: &str = "SGEPABHFXOWsgxo";

const WORDS: &Labels<Meaning> = &[
    (Wall, "wall|walls|obstacle|obstacles|blocked|closed"),
    (Open(1), "open|free|path|empty"),
    (Start, "start"),
    (Goal, "goal|end|exit"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Wall,
    /// With the cost of entering it.
    Open(u32),
    Start,
    Goal,
}

pub(super) fn is_wall(text: &str) -> bool {
    let is_box = text.len() == 3 && text.starts_with(|c| ('─'..='╿').contains(&c));
    is_box || is_among(text, WALLS) || text == "inf" || matches!(text.parse(), Ok(..0_i32))
}

/// Whether a symbol may be a wall or ground, rather than a mark or a number.
pub(super) fn is_filler(text: &str) -> bool {
    is_wall(text) || is_among(text, GROUND) || is_among(text, "XxWw@HFOo*░_-~")
}

fn is_among(text: &str, list: &str) -> bool {
    text.chars().count() == 1 && list.contains(text)
}

/// The entries on a line such as `1 = wall, 0 = open`.
fn entries(line: &str) -> impl Iterator<Item = (&str, Meaning)> {
    let clauses = line
        .contains(['=', ':'])
        .then(|| line.split([',', ';']))
        .into_iter()
        .flatten();
    clauses.filter_map(|clause| {
        let (before, after) = clause.rsplit_once(['=', ':'])?;
        let (before, after) = (
            before.split_whitespace().next_back()?,
            after
                .split_whitespace()
                .next()?
                .trim_end_matches([')', '.']),
        );
        let entry = meaning(after, WORDS).map(|meaning| (before, meaning));
        let (symbol, meaning) =
            entry.or((meaning(before, WORDS) == Some(Wall)).then_some((after, Wall)))?;
        let symbol = if symbol.len() > 1 {
            symbol.trim_matches(['"', '\'', '('])
        } else {
            symbol
        };
        (symbol.chars().count() == 1 || symbol == "-1").then_some((symbol, meaning))
    })
}

pub(super) fn is_legend(line: &str) -> bool {
    entries(line).next().is_some()
        && line
            .split_whitespace()
            .position(|word| word.contains(['=', ':']))
            < Some(4)
}

/// The meanings found so far, in the order of the table's symbols.
pub(super) struct Legend<'a> {
    table: &'a Table,
    pub(super) meanings: Vec<Option<Meaning>>,
    /// Whether the file names its own walls.
    pub(super) has_said_walls: bool,
    /// Whether it is a Pacman layout, with dots for goals.
    pub(super) has_dots: bool,
}

impl<'a> Legend<'a> {
    /// Settles every symbol but the numbers and the space.
    pub(super) fn of(table: &'a Table, text: &str, walls: Option<&str>) -> Result<Self> {
        let mut legend = Self {
            table,
            meanings: vec![None; table.symbols.len()],
            has_said_walls: false,
            has_dots: false,
        };
        let has = |list: &str| {
            list.split_inclusive(|_| true)
                .any(|symbol| table.count(symbol) > 0)
        };
        // `--wall 12` is the number 12 if the maze has one, and otherwise 1 and 2.
        let names = |piece: &str, text: &str| {
            piece == text || (table.count(piece) == 0 && piece != "-1" && is_among(text, piece))
        };
        legend.set(Wall, |text| {
            walls.is_some_and(|walls| walls.split([',', ' ']).any(|piece| names(piece, text)))
        });
        // In code, only a comment or a constant for the wall is a legend: `n = start` is none.
        let is_said = |&(symbol, meaning): &(&str, Meaning)| {
            (walls.is_none() || meaning != Wall)
                && !(meaning != Wall && symbol.contains(char::is_lowercase))
        };
        for (symbol, meaning) in text.lines().flat_map(entries).filter(is_said).take(100) {
            legend.set(meaning, |text| text == symbol);
        }
        legend.has_said_walls = legend.has(Wall);
        if walls.is_none() {
            legend.set(Wall, |text| {
                is_wall(text) || (is_among(text, "-_") && has("+|")) || (text == "H" && has("F"))
            });
            legend.set_first(Wall, "X");
        }

        let start = legend.set_first(Start, "SsPA");
        if start == Some("P") && has(".") && (has("%") || (has(" ") && !has("GE"))) {
            legend.set(Goal, |text| text == ".");
            legend.has_dots = true;
            legend.set(Open(1), |text| is_among(text, "Go1234-"));
        }
        legend.set_first(Goal, if start == Some("A") { "BG" } else { "GgE" });
        let is_lake = has("H") || !legend.has(Wall);
        let is_free = |text: &str| {
            walls.is_some() && text.trim().chars().count() == 1 && text.parse::<u32>().is_err()
        };
        legend.set(Open(1), |text| {
            is_among(text, GROUND) || (text == "F" && is_lake && has("GE")) || is_free(text)
        });
        let strange = legend
            .unknown()
            .find(|symbol| symbol.text != " " && symbol.text.parse::<u32>().is_err());
        strange.map_or(Ok(legend), |symbol| {
            Err(table.error_at(symbol.first, &refusal(&symbol.text)))
        })
    }

    /// Gives a meaning to the symbols that pass the test and have none yet.
    pub(super) fn set(&mut self, meaning: Meaning, test: impl Fn(&str) -> bool) {
        for (symbol, known) in self.table.symbols.iter().zip(&mut self.meanings) {
            *known = known.or(test(&symbol.text).then_some(meaning));
        }
    }

    /// Unless a symbol has this meaning, gives it to the first in the list that is there.
    pub(super) fn set_first(&mut self, meaning: Meaning, list: &'a str) -> Option<&'a str> {
        let is_there = |text: &&str| self.unknown().any(|symbol| symbol.text == *text);
        let first = list
            .split_inclusive(|_| true)
            .find(is_there)
            .filter(|_| !self.has(meaning));
        self.set(meaning, |text| Some(text) == first);
        first
    }

    pub(super) fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&Some(meaning))
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = &'a Symbol> {
        let symbols = self.table.symbols.iter().zip(&self.meanings);
        symbols.filter_map(|(symbol, known)| known.is_none().then_some(symbol))
    }
}

fn refusal(text: &str) -> String {
    let cause = match text {
        "\t" => return "a tab could be any number of cells; use spaces".into(),
        _ if text.parse::<f64>().is_ok() => "is no cost: those are whole, from 1 to 4,294,967,295",
        _ if text.chars().count() > 1 => "is no cell: each is a character or a number, written out",
        _ => "may be a wall or open; correct it, or name all the walls with --wall",
    };
    format!("{} {cause}", quote(text))
}
