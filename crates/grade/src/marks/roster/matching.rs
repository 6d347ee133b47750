//! Finds a submission's students on the roster. Whatever is less than sure leaves a doubt.

use itertools::{Itertools, chain};
use plain_text::excerpt;

use super::export::Export;
use super::inquiry::{Inquiry, Matched};
use super::people::Roster;
use super::stretches::{SHORTEST_ID_IN_A_NAME, longest_matches};
use crate::finding::a_few;
use crate::intake::{Site, Student, Submission};
use crate::marks::authorship::without_roster;
use crate::marks::spelling::squashed;
use crate::sheet::{id_key, is_digits, is_mostly_digits, looks_like_id};

impl Roster {
    /// `authors` are those whom the work itself names.
    pub(crate) fn identify(&self, submission: &Submission, authors: &[Student]) -> Matched {
        let mut inquiry = Inquiry {
            roster: self,
            found: Matched::default(),
            strangers: Vec::new(),
        };
        let (with_ids, named): (Vec<_>, Vec<_>) = authors.iter().partition(|it| !it.sid.is_empty());
        with_ids.iter().for_each(|author| inquiry.author(author));
        let listed = inquiry.found.authorship.people.len();

        // The numbers in these sites' file names are theirs, and no students' IDs.
        if !matches!(submission.site, Some(Site::Canvas | Site::Moodle)) {
            inquiry.folder(&submission.name, submission.site.is_none());
        }
        let uploaders = submission.students.iter();
        let unknown = uploaders.filter(|it| !inquiry.uploader(it, submission.site));
        let unknown = unknown.collect_vec();
        for other in submission
            .other_id
            .iter()
            .flat_map(|id| self.with_site_number(id))
        {
            inquiry.doubt(format!("it may be a group's, from {}", inquiry.who(other)));
            inquiry.found.authorship.perhaps.push(other);
        }
        if !with_ids.is_empty() {
            let unlisted = inquiry.found.authorship.people[listed..].to_vec();
            unlisted.into_iter().for_each(|it| inquiry.unlisted(it));
        }
        named.iter().for_each(|author| inquiry.signature(author));
        if submission.site.is_none() && with_ids.is_empty() && inquiry.found.students.is_empty() {
            inquiry.initials(&submission.name);
        }
        inquiry.finish(submission, &unknown, &named)
    }
}

impl Inquiry<'_> {
    /// A student who typed an ID, which may have a slip in it, and may even be a classmate's.
    fn author(&mut self, author: &Student) {
        let with_id = self.roster.with_id(&author.sid);
        let with_name = self.roster.with_name(&author.name);
        let (id, name) = (excerpt(&author.sid), excerpt(&author.name));
        match (&with_id[..], &with_name[..]) {
            (&[owner], &[named]) if owner != named => {
                let (other, who) = (self.who(owner), self.who(named));
                self.doubt(format!(
                    "it has the ID of {other}, but goes to {who}, whom it names"
                ));
                self.found.authorship.perhaps.push(owner);
                self.credit(named, author.clone());
            }
            (&[owner], namesakes) => {
                let is_anothers = !namesakes.is_empty() && !namesakes.contains(&owner);
                if is_anothers || !self.may_be_called(owner, &author.name) {
                    self.doubt(format!("{name} gives the ID of {}", self.who(owner)));
                }
                self.credit(owner, author.clone());
            }
            ([], namesakes) => {
                let near = self.unknown_id(&author.sid);
                if let &[named] = namesakes {
                    self.doubt(format!("{} is matched by name alone", self.who(named)));
                    self.credit(named, author.clone());
                } else {
                    self.found.authorship.perhaps.extend(chain(near, with_name));
                    self.strangers.push(author.clone());
                }
            }
            _ => {
                self.either(&format!("the ID {id}"), &with_id);
                self.strangers.push(author.clone());
            }
        }
    }

    /// IDs, user names and full names in the name of a folder or a file.
    fn folder(&mut self, path: &str, is_all_we_have: bool) {
        let roster = self.roster;
        let in_name = |look_up: &dyn Fn(&str, bool) -> Vec<usize>| {
            let mut parts = path.rsplit('/').map(|part| longest_matches(part, look_up));
            parts.find(|it| !it.is_empty()).unwrap_or_default()
        };
        let mut matches = in_name(&|text, is_whole| match roster.with_id(text) {
            _ if !is_whole && text.len() < SHORTEST_ID_IN_A_NAME => Vec::new(),
            // The site has named the user, so a word here is part of that name, or of the course's.
            _ if !is_all_we_have && !is_mostly_digits(text) => Vec::new(),
            none if none.is_empty() && is_whole && is_all_we_have => roster.with_site_number(text),
            people => people,
        });
        if matches.is_empty()
            && is_digits(path)
            && path.len() > SHORTEST_ID_IN_A_NAME
            && is_all_we_have
        {
            return self.unknown_owner(path);
        }
        if matches.is_empty() && self.found.authorship.people.is_empty() && is_all_we_have {
            matches = in_name(&|text, is_whole| {
                let people = roster.with_name(text).into_iter();
                let is_full = |&place: &usize| is_whole || roster.people[place].words.len() > 1;
                people.filter(is_full).collect()
            });
        }
        // A user name can be an ordinary word.
        let people = matches.iter().map(|(_, people)| people).unique().count();
        if people > 1 && matches.iter().any(|(text, _)| !looks_like_id(text)) {
            let texts = a_few(matches.iter().map(|(text, _)| text), matches.len());
            self.doubt(format!("its name points to several students: {texts}"));
        }
        for (text, people) in matches {
            match people[..] {
                [place] if roster.people[place].student.sid != text => self.credit_by_name(place),
                _ => self.one_of(text, &people),
            }
        }
    }

    /// A user name so short that it may be in a folder's name by chance.
    fn initials(&mut self, path: &str) {
        let name = path.rsplit('/').next().unwrap_or(path);
        let matches = longest_matches(name, &|text, _| match text.len() {
            ..SHORTEST_ID_IN_A_NAME if !is_digits(text) => self.roster.with_id(text),
            _ => Vec::new(),
        });
        let people = matches.into_iter().flat_map(|(_, people)| people);
        match people.unique().collect_vec()[..] {
            [] => {}
            [place] => {
                self.doubt(format!("{} is matched by a few letters", self.who(place)));
                self.credit_by_name(place);
            }
            ref people => self.either(name, people),
        }
    }

    /// Whether the student whom the download names is accounted for.
    fn uploader(&mut self, uploader: &Student, site: Option<Site>) -> bool {
        let (roster, Student { sid, name, .. }) = (self.roster, uploader);
        let has_numbers = matches!(
            (site, roster.export),
            (Some(Site::Canvas), Export::Canvas) | (Some(Site::Moodle), Export::MoodleWorksheet)
        );
        let mut people = match site {
            _ if has_numbers => roster.with_site_number(sid),
            Some(Site::Moodle) => Vec::new(),
            _ => roster.with_id(sid),
        };
        let namesakes = roster.with_name(name);
        let is_blind = [&*roster.participant, "participant", ""].contains(&&*squashed(name));
        let is_unnamed = name.is_empty() && site != Some(Site::Moodle);
        let team = roster.in_team(if is_unnamed { sid } else { name });
        // A number may be a group's, or of another sort than the roster's. The name tells.
        people.retain(|&place| match site {
            Some(Site::Canvas) if has_numbers => true,
            Some(Site::Moodle) if is_blind => true,
            Some(Site::Canvas | Site::Moodle) if !namesakes.is_empty() => {
                namesakes.contains(&place)
            }
            Some(Site::Moodle) => team.is_empty() && self.shares_a_name(place, name),
            Some(Site::Canvas) => self.may_be_called(place, name),
            _ => true,
        });
        if let Some(&first) = people.first() {
            // Canvas names a team's work after the team, and numbers it after one member.
            self.found.authorship.lacks_teammates = site == Some(Site::Canvas)
                && self.found.authorship.people.is_empty()
                && !namesakes.contains(&first)
                && !self.shares_a_name(first, name);
            self.one_of(sid, &people);
            return true;
        }
        if let (&[named], true) = (&namesakes[..], has_numbers) {
            let (who, sid) = (self.who(named), excerpt(sid));
            self.doubt(format!(
                "{who} is matched by name, as the roster doesn't number them {sid}"
            ));
        }
        if !namesakes.is_empty() {
            self.one_of(name, &namesakes);
            return true;
        }
        for &place in &team {
            self.credit_by_name(place);
        }
        // Without the site's numbers, a known member of the team may well be its uploader.
        !team.is_empty() || (!has_numbers && !self.found.authorship.people.is_empty())
    }

    /// One who handed in work that lacks their ID, most likely through a slip in typing it.
    fn unlisted(&mut self, place: usize) {
        const MOST_SLIPS: usize = 2;
        let who = self.who(place);
        let is_near =
            |one: &Student| self.roster.slips_from(place, &id_key(&one.sid)) <= MOST_SLIPS;
        match &self.strangers[..] {
            [one] if is_near(one) || self.may_be_called(place, &one.name) => self.strangers.clear(),
            _ => self.doubt(format!("it is from {who}, whom the work doesn't list")),
        }
    }

    /// A name with no ID, as on MP1's `NAME:` line. It counts only if nothing else does.
    fn signature(&mut self, author: &Student) {
        let mut people = self.roster.with_name(&author.name);
        // Some add their ID to the line.
        if people.is_empty() {
            let is_id = |text: &str| looks_like_id(text) && text.len() >= SHORTEST_ID_IN_A_NAME;
            let matches = longest_matches(&author.name, &|text, _| self.roster.with_id(text));
            let ids = matches.into_iter().filter(|(text, _)| is_id(text));
            people = ids.flat_map(|(_, people)| people).collect();
        }
        let credited = &self.found.authorship.people;
        if people.is_empty() || people.iter().any(|it| credited.contains(it)) {
            return;
        }
        match people[..] {
            _ if !credited.is_empty() => {
                self.doubt(format!(
                    "it is signed by another student, {}",
                    excerpt(&author.name)
                ));
                self.found.authorship.perhaps.extend(people);
            }
            [named] => self.credit_by_name(named),
            _ => self.either(&author.name, &people),
        }
    }

    /// Says who is not on the roster, and keeps a row for each of them.
    fn finish(
        mut self,
        submission: &Submission,
        uploaders: &[&Student],
        named: &[&Student],
    ) -> Matched {
        for uploader in uploaders {
            match submission.site {
                Some(Site::Canvas | Site::Moodle) => self.unknown_name(&uploader.name),
                _ => self.unknown_owner(&uploader.sid),
            }
        }
        if self.found.students.is_empty() && self.strangers.is_empty() {
            let pieces = submission.name.split(|c: char| !c.is_alphanumeric());
            let id = pieces.filter(|it| looks_like_id(it) && it.len() > SHORTEST_ID_IN_A_NAME);
            match (id.max_by_key(|it| it.len()), named.first()) {
                _ if !self.found.authorship.doubts.is_empty() || !self.found.unknown.is_empty() => {
                }
                (None, Some(author)) => self.unknown_name(&author.name),
                (id, _) => self.unknown_owner(id.unwrap_or(&submission.name)),
            }
            let authors = named.iter().map(|&it| it.clone()).collect();
            self.strangers = without_roster(&submission.students, authors);
            // A participant's number could pass for somebody's ID.
            if submission.site == Some(Site::Moodle) {
                self.strangers.iter_mut().for_each(|it| it.sid.clear());
            }
        }
        self.found.students.extend_from_slice(&self.strangers);
        self.found
            .authorship
            .byline
            .extend_from_slice(&self.strangers);
        if !self.found.unknown.is_empty() && self.found.authorship.doubts.is_empty() {
            self.doubt("check whose work this is".to_owned());
        }
        self.found
    }
}
