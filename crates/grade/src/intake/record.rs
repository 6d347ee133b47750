//! What `grade collect` knew of the folders that it made, kept beside them for the marking.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use solver_cli::write_whole;

use super::submission::{Site, Student, Submission};
use super::walk::file_name;
use crate::finding::REVIEW;

/// In the class's folder.
pub(super) const OWN_FOLDER: &str = ".grade-collect";
const FILE: &str = "folders.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    version: u32,
    pub(super) folders: BTreeMap<String, Made>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Made {
    /// Of the folder as it was made, so that an edit shows.
    pub(super) fingerprint: String,
    #[serde(flatten)]
    pub(super) facts: Facts,
}

/// What a tidy folder no longer shows.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Facts {
    site: Option<Site>,
    /// Each one's ID and name.
    students: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_id: Option<String>,
    /// In seconds since 1970.
    handed_in: Option<i64>,
    is_late: bool,
    pub(super) to_review: Vec<String>,
}

impl Record {
    /// It is empty for a folder that `collect` didn't fill.
    pub(super) fn read(class: &Path) -> io::Result<Self> {
        let path = class.join(OWN_FOLDER).join(FILE);
        if !path.is_file() {
            return Ok(Self {
                version: VERSION,
                folders: BTreeMap::new(),
            });
        }
        let record = serde_json::from_slice::<Self>(&fs::read(path)?).ok();
        record.filter(|it| it.version == VERSION).ok_or_else(|| {
            let cause = "is damaged, or from a newer grade; collect again into a new folder";
            io::Error::new(
                ErrorKind::InvalidData,
                format!("its {OWN_FOLDER}/{FILE} {cause}"),
            )
        })
    }

    pub(super) fn write(&self, class: &Path) -> io::Result<()> {
        let json = serde_json::to_vec_pretty(self)?;
        write_whole(&class.join(OWN_FOLDER).join(FILE), &json)
            .map_err(|error| io::Error::other(error.to_string()))
    }

    /// Gives a submission back what was known of it.
    pub(super) fn remind(&self, submission: &mut Submission) {
        let [folder] = &submission.origins[..] else {
            return;
        };
        let Some(Made { facts, .. }) = self.folders.get(&file_name(folder)) else {
            return;
        };
        let student = |(sid, name): &(String, String)| Student {
            sid: sid.clone(),
            name: name.clone(),
            ..Student::default()
        };
        submission.site = facts.site;
        submission.students = facts.students.iter().map(student).collect();
        submission.other_id = facts.other_id.clone();
        submission.handed_in = (facts.handed_in).and_then(|it| Timestamp::from_second(it).ok());
        submission.late_by = facts.is_late.then_some(SignedDuration::ZERO);
        for flag in facts.to_review.iter().map(|why| REVIEW.finding(why)) {
            if !submission.flags.contains(&flag) {
                submission.flags.push(flag);
            }
        }
    }
}

impl Facts {
    pub(super) fn of(submission: &Submission) -> Self {
        let students = submission.students.iter();
        let to_review = submission.flags.iter().filter(|flag| flag.kind == REVIEW);
        Self {
            site: submission.site,
            students: students
                .map(|it| (it.sid.clone(), it.name.clone()))
                .collect(),
            other_id: submission.other_id.clone(),
            handed_in: submission.handed_in.map(Timestamp::as_second),
            is_late: submission.late_by.is_some(),
            to_review: to_review.map(|flag| flag.message.clone()).collect(),
        }
    }

    pub(super) fn to_review(why: String) -> Self {
        Self {
            to_review: vec![why],
            ..Self::default()
        }
    }
}
