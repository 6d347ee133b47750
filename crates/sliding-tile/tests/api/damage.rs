//! One slip or one remark in a good file gives the same tasks, or a refusal near that line.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sliding_tile::{Board, Goal, ParseError, read_tasks};

use crate::{any_board_of, seeded};

const SLIPS: [&str; 12] = [
    "", "G", "?", "seven", "#REF!", "7.5", "-3", "999", "2024", "@O", "l@", "@ @",
];
const REMARKS: [&str; 11] = [
    "ข้อสอบ กลางภาค\n@",
    "@\nэто моя задача",
    "一つ目\n@",
    "@\nsee you",
    "@ easy one",
    "@  depth=2",
    "@ (depth: 4)",
    "@ <- look here",
    "@ # 1 2 3",
    "@, solved in 10 moves by hand",
    "hard: @",
];
/// Pieces of real files, parted by `~`. They reach further into the reader than random bytes do.
const FRAGMENTS: &str = "goal~start~Board~blank-first~np.a(~dtype=~0x~#REF!~123406758~1 2 0 3 4 5 6 7 8~\
    1 0/2 3~3x3~0~1~2~3~12~-~é~๓~A~x~b~\"~#~%~/~=~:~;~,~.~>~|~(~)~{~[~]~ ~ ~\t~\n~\n~\n";
const FORMS: usize = 18;

/// One board of a file in one of the forms, and the goal that it names; or `None` if it has no such
/// form.
fn written(form: usize, number: usize, board: &Board) -> Option<(String, Goal)> {
    let (rows, columns) = board.shape();
    let tiles = |between| board.tiles().iter().join(between);
    let hex = |row: &[u8], between| row.iter().map(|tile| format!("{tile:X}")).join(between);
    let rows_of =
        |write: &dyn Fn(&[u8]) -> String| board.tiles().chunks(columns).map(write).join("\n");
    let (is_square, cells) = (rows == columns, rows * columns);
    let goal = Goal::Spiral.board_for(board).unwrap();
    let text = match form {
        0 => board.to_string(),
        1 => format!("{board:#}\n"),
        2 => format!("Board {number}\n{board:#}"),
        3 => format!("{rows}x{columns}\n{board:#}"),
        4 => format!("{:#}\n", board.view()),
        // Four numbers on a line may be a row, so a slip there may be blamed on its neighbour.
        5 if is_square && cells > 4 => tiles(" "),
        6 if is_square && cells > 4 => format!("{board:#}"),
        7 if is_square && cells <= 16 => hex(board.tiles(), ""),
        8 if is_square && cells <= 16 => format!("case {number}: {}", hex(board.tiles(), "")),
        9 if columns == 3 || (rows, columns) == (4, 4) => rows_of(&|row| hex(row, "")) + "\n",
        10 if (rows, columns) == (4, 4) => rows_of(&|row| hex(row, " ")) + "\n",
        11 if is_square && cells > 4 => format!("{:2}  {}", 24 + number, tiles(" ")),
        12 if is_square && cells > 4 => format!("{} {} 41 57 276361933", 54 + number, tiles(" ")),
        13 if is_square && cells > 4 => format!("{number} {} 200 1234567890", tiles(",")),
        14 if is_square => format!("Puzzle {number}\n{}", tiles("\n")),
        15 => rows_of(&|row| row.iter().join(",")) + "\n",
        16 => {
            let text = format!("Start:\n{board:#}\nGoal:\n{goal:#}");
            return Some((text, Goal::Board(goal)));
        }
        17 => {
            let text = format!(r#"{{"board":"{board}","goal":"blank-first","seed":7}}"#);
            return Some((text, Goal::BlankFirst));
        }
        _ => return None,
    };
    Some((text, Goal::BlankLast))
}

/// Boards of one shape. Those near a goal matter most: without a row, they are still boards.
fn some_boards() -> impl Strategy<Value = Vec<Board>> {
    let shapes = [
        (2, 2),
        (3, 3),
        (3, 3),
        (4, 4),
        (4, 4),
        (5, 5),
        (2, 3),
        (3, 2),
        (3, 4),
        (5, 2),
    ];
    select(shapes.to_vec()).prop_flat_map(|(rows, columns)| {
        let in_order = |turn: usize| {
            let mut tiles = Vec::from_iter(0..(rows * columns) as u8);
            tiles.rotate_right(turn);
            Just(Board::new(rows, columns, tiles).unwrap())
        };
        vec(
            prop_oneof![any_board_of(rows, columns), in_order(0), in_order(columns)],
            1..4,
        )
    })
}

fn read(text: &str) -> Vec<Result<(Board, Goal), ParseError>> {
    let with_goal = |task: sliding_tile::Task| Ok((task.board.clone(), task.towards(None)?));
    read_tasks([text])
        .map(|task| task.and_then(with_goal))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, max_global_rejects: 100_000, ..seeded() })]

    #[test]
    #[ignore = "reads 20,000 damaged files"]
    fn a_slip_or_a_remark_never_changes_the_tasks_in_silence(
        boards in some_boards(),
        form in 0..FORMS,
        change in select([&SLIPS[..], &REMARKS].concat()),
        (which_board, which_line, which_word) in any::<(Index, Index, Index)>(),
    ) {
        let parts = (1..).zip(&boards).map(|(number, board)| written(form, number, board));
        let parts: Option<(Vec<_>, Vec<_>)> = parts.collect();
        prop_assume!(parts.is_some());
        let (mut parts, goals) = parts.unwrap();
        let tasks = boards.into_iter().zip(goals).map(Ok).collect_vec();
        prop_assert_eq!(&read(&parts.join("\n")), &tasks, "{}", parts.join("\n"));

        let at = which_board.index(parts.len());
        let line = *which_line.get(&parts[at].lines().collect_vec());
        let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let old = match REMARKS.contains(&change) {
            true => line,
            false => *which_word.get(&words.collect_vec()),
        };
        let new = change.replace('@', old);
        // A line that has lost all its tiles at once can no longer be told from a title.
        prop_assume!(change.contains('@') || old != line && (old.len() < 4 || !change.is_empty()));
        // A slip may also turn a title into a row, or a square's row into a size.
        let blurs_boards = form == 6 && (change.is_empty() || change.contains('\n')) || line.starts_with(['B', 'P', 'S', 'G']) && line.contains(char::is_lowercase);
        let start = old.as_ptr() as usize - parts[at].as_ptr() as usize;
        let span = start..start + old.len();
        parts[at].replace_range(span, &new);

        let text = parts.join("\n");
        let found = read(&text);
        // Every command refuses a text with no board.
        prop_assume!(!found.is_empty());
        let lines_in = |parts: &[String]| parts.iter().map(|part| part.split('\n').count()).sum::<usize>();
        let own_lines = lines_in(&parts[..at]) + 1..=lines_in(&parts[..=at]);
        // Words below a board are the title of the next, which is refused if it could be the goal.
        let is_next = |error: &ParseError| error.line() > *own_lines.end() && error.to_string().contains("a start or a goal");
        let is_named = found.iter().any(|it| it.as_ref().is_err_and(|error| blurs_boards || is_next(error) || own_lines.contains(&error.line())));
        prop_assert!(found == tasks || is_named, "{text}\ngave {found:?}");
        // What is left of a refused board is no board, unless a row of it may be a size.
        let may_be_size = change.is_empty() || form == 14 || tasks[0].as_ref().unwrap().0.columns() == 2;
        for (board, _) in found.iter().flatten().filter(|_| !blurs_boards && !may_be_size) {
            prop_assert_eq!(board.shape(), tasks[0].as_ref().unwrap().0.shape(), "{}", text);
        }
    }

    #[test]
    #[ignore = "reads 20,000 jumbles"]
    fn any_jumble_gives_tasks_or_faults_on_its_own_lines(
        pieces in vec(select(FRAGMENTS.split('~').collect_vec()), 0..30),
    ) {
        let text = pieces.concat();
        for found in read_tasks([&text]) {
            let line = found.map_or_else(|error| error.line(), |task| task.line);
            prop_assert!((1..=text.lines().count()).contains(&line));
        }
    }
}
