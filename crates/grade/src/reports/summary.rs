//! The table that is printed.

use itertools::{Itertools, chain};
use plain_text::{Align, Table};

use super::wording::for_staff;
use crate::marks::Class;

/// A row for each submission. A lone submission's findings follow in full.
pub(super) fn table(class: &Class) -> String {
    let tasks = class.tasks().map(|task| task.to_string()).collect_vec();
    let mut table = Table::new(chain!(
        [("submission", Align::Left)],
        tasks.iter().map(|task| (task.as_str(), Align::Right)),
        [("total", Align::Right), ("findings", Align::Left)],
    ));
    for marked in &class.submissions {
        let kinds = marked.findings().map(|finding| finding.kind.name);
        let kinds = kinds.chain(marked.is_overridden().then_some("overridden"));
        table.row(chain!(
            [marked.submission.clone()],
            marked.tasks.iter().map(|mark| mark.score.to_string()),
            [marked.total.to_string(), kinds.unique().join(", ")],
        ));
    }
    let mut text = table.to_string();
    if let [only] = &class.submissions[..] {
        text.extend(for_staff(only).iter().map(|line| format!("\n{line}\n")));
    }
    text
}
