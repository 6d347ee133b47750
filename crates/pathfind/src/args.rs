//! The flags.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use course::Flags;
use itertools::Itertools;

use crate::map::Distance;
use crate::question::QuestionArgs;

const EXAMPLES: &str = "\
Examples:
  pathfind graph.txt                                    A cheapest path
  pathfind graph.txt --algorithm astar --trace          Each step, with the frontier
  pathfind maze.txt --algorithm dfs --convention cs50   As Harvard's code does it
  pathfind graph.txt --expect 'S A D C G'               Check an order of expansion
  pathfind maze.txt -a bfs --expect-count 269           Why is my count different?
  pathfind graph.txt --audit                            Is h admissible? Consistent?
  pathfind roads.csv --undirected --from Arad --to Iasi --compare
  pathfind --random 8 --seed 3 --svg question.svg       Set an exam question

A graph's file:
  start: S
  goal: G
  S -> A 3      # one way
  A -- G 2.5    # both ways
  h(S) = 5
  h(A) = 2
  h(G) = 0

Exit codes: 0 done; 1 no path was found, or a check failed; 2 bad input; 3 a limit was reached.";

/// Solves, traces and checks search homework on your own graph or maze
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, arg_required_else_help = true)]
pub struct Cli {
    /// A graph (edges, CSV, a matrix, Python, JSON, DOT, DIMACS) or a maze; - is standard input
    #[arg(required_unless_present = "random", conflicts_with = "random")]
    pub(crate) file: Option<PathBuf>,
    /// Run each query of a Moving AI .scen file on the map, and print a line of JSON for it
    #[arg(long, value_name = "FILE", group = "job")]
    #[arg(conflicts_with_all = ["from", "to", "directed", "undirected", "random", "visit"])]
    pub(crate) scenario: Option<PathBuf>,
    /// With --scenario, prepare the map first, which makes each query several times as fast
    #[arg(long, requires = "scenario", conflicts_with_all = ["algorithm", "state_limit", "time_limit"])]
    pub(crate) prepare: bool,
    /// Draw the graph, for a question sheet
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(svg_file))]
    pub(crate) svg: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) flags: Flags,
    #[command(flatten)]
    pub(crate) input: Input,
    #[command(flatten, next_help_heading = "Exam questions")]
    pub(crate) question: QuestionArgs,
}

/// `--random 8 --svg graph.txt` is an easy slip, and must not cost the user their graph.
fn svg_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_other_format = matches!(ending.to_str(), Some("png" | "jpg" | "jpeg" | "pdf"));
    let holds_data = path
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0);
    match path.as_os_str() == "-" || is_other_format || (holds_data && ending != "svg") {
        true => Err("name an SVG file for the drawing, such as graph.svg"),
        false => Ok(path),
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    Edges,
    #[value(alias = "neighbors")]
    Neighbours,
    Matrix,
    Dot,
    Dimacs,
    Maze,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Visit {
    All,
    Any,
}

fn metric() -> impl TypedValueParser<Value = Distance> {
    let metrics = Distance::value_variants()
        .iter()
        .filter(|distance| distance.metric().is_some());
    PossibleValuesParser::new(metrics.filter_map(Distance::to_possible_value))
        .try_map(|name| Distance::from_str(&name, true))
}

/// An alias, or clap would take each name for a value of its own.
type Columns = Vec<String>;

fn columns(text: &str) -> Result<Columns, &'static str> {
    let names = Vec::from_iter(text.split(',').map(|name| name.trim().to_owned()));
    let is_whole = matches!(names.len(), 2 | 3)
        && names.iter().all_unique()
        && !names.contains(&String::new());
    is_whole
        .then_some(names)
        .ok_or("name two or three different columns, as in from,to,km or 2,3,1")
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
#[group(conflicts_with = "random")]
pub(crate) struct Input {
    /// The start: a name, or ROW,COLUMN from 0,0 at the top left
    #[arg(
        long,
        value_name = "STATE",
        alias = "start",
        allow_negative_numbers = true
    )]
    pub(crate) from: Option<String>,
    /// The goal. For any one of several, repeat the flag, or write G1,G2
    #[arg(
        long,
        value_name = "STATE",
        alias = "goal",
        allow_negative_numbers = true
    )]
    pub(crate) to: Vec<String>,
    /// Whether to visit every goal [default: all for Pacman's dots, and otherwise any]
    #[arg(
        long,
        value_name = "all|any",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub(crate) visit: Option<Visit>,
    /// A file of h, zero, or a distance: manhattan or euclidean; in a maze, octile or chebyshev; with positions, great-circle
    #[arg(long, value_name = "FILE|NAME")]
    pub(crate) heuristic: Option<PathBuf>,
    /// The nodes' places: rows of a name, x and y, or of a name, latitude and longitude
    #[arg(long, value_name = "FILE", conflicts_with_all = ["maze", "moves", "wall"])]
    pub(crate) positions: Option<PathBuf>,
    /// Each edge costs the distance between its ends' places
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = metric(), conflicts_with_all = ["maze", "moves", "wall"])]
    pub(crate) edge_costs: Option<Distance>,
    /// An edge with no arrow goes one way
    #[arg(long, conflicts_with_all = ["undirected", "maze", "moves", "wall"])]
    pub(crate) directed: bool,
    /// An edge with no arrow goes both ways
    #[arg(long, conflicts_with_all = ["maze", "moves", "wall"])]
    pub(crate) undirected: bool,
    /// The file's form, where it could have two
    #[arg(long, value_name = "FORM", ignore_case = true)]
    pub(crate) format: Option<Format>,
    /// The columns of an edge: headings, keys, or numbers from 1
    #[arg(long, value_name = "FROM,TO[,COST]", value_parser = columns)]
    #[arg(conflicts_with_all = ["maze", "moves", "wall"])]
    pub(crate) columns: Option<Columns>,
    /// The same as --format maze
    #[arg(long, conflicts_with = "format")]
    pub(crate) maze: bool,
    /// The neighbours of a cell [default: 8 on a Moving AI map, and otherwise 4]
    #[arg(long, value_name = "4|8", value_parser = ["4", "8"], hide_possible_values = true)]
    pub(crate) moves: Option<String>,
    /// All the characters that are walls; every other is then open
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub(crate) wall: Option<String>,
}
