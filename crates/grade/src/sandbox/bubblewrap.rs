//! The confinement: an empty world, plus Python and any compilers read-only, plus one writable folder in memory.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::{Itertools, chain};

use super::limits::FILES_MIB;
use super::tools::which;

/// Where things are, as the confined code sees them.
pub(super) const HARNESS: &str = "/harness";
pub(super) const SNAPSHOT: &str = "/snapshot";
pub(super) const HOME: &str = "/submission";

/// Programs and shared libraries, and what the dynamic linker needs to find them.
const SYSTEM: [&str; 12] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/share",
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
];
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const APPARMOR_SWITCH: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

pub(super) struct Bubblewrap {
    program: PathBuf,
    /// The arguments that every run shares.
    arguments: Vec<OsString>,
}

impl Bubblewrap {
    /// `None` if bubblewrap isn't installed.
    pub(super) fn new(needs: Vec<PathBuf>, harness: &Path, hidden: &[&Path]) -> Option<Self> {
        let (program, arguments) = (which("bwrap")?, Vec::new());
        let mut this = Self { program, arguments };
        this.add(["--unshare-all", "--die-with-parent", "--new-session"]);
        this.add(["--cap-drop", "ALL", "--hostname", "sandbox"]);
        this.add(["--proc", "/proc", "--remount-ro", "/proc"]);
        for device in DEVICES {
            this.add(["--dev-bind", device, device]);
        }
        this.add(["--symlink", "/proc/self/fd/1", "/dev/stdout"]);
        // `multiprocessing` keeps its locks there.
        this.add(["--symlink", HOME, "/dev/shm"]);
        this.show(
            &chain(SYSTEM.map(PathBuf::from), needs).collect_vec(),
            hidden,
        );
        this.add([Path::new("--ro-bind"), harness, Path::new(HARNESS)]);
        // Before version 0.7, or if it is setuid, only the limit on each file's size applies.
        let size = ["--size", &(FILES_MIB << 20).to_string()];
        let trial = Command::new(&this.program)
            .args(size)
            .arg("--version")
            .output();
        if trial.ok()?.status.success() {
            this.add(size);
        }
        this.add(["--tmpfs", HOME]);
        Some(this)
    }

    /// A command that lacks only the program to confine.
    pub(super) fn command(&self, snapshot: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.arg("--ro-bind").arg(snapshot).arg(SNAPSHOT);
        command.args(["--remount-ro", "/", "--chdir", HOME, "--"]);
        command
    }

    /// What to do about bubblewrap's complaint that it cannot start.
    pub(super) fn remedy(&self, complaint: &str) -> String {
        let is_restricted =
            fs::read_to_string(APPARMOR_SWITCH).is_ok_and(|setting| setting.trim() == "1");
        if !is_restricted && !complaint.contains("RTM_NEWADDR") {
            return "It needs user namespaces, which containers and some systems forbid.".into();
        }
        let program = fs::canonicalize(&self.program).unwrap_or_else(|_| self.program.clone());
        format!(
            "AppArmor does this on Ubuntu 24.04 and later. To allow bubblewrap, save this profile \
             as /etc/apparmor.d/bwrap:\n    abi <abi/4.0>,\n    \
             profile bwrap {program:?} flags=(unconfined) {{ userns, }}\n\
             Then run: sudo apparmor_parser -r /etc/apparmor.d/bwrap"
        )
    }

    /// Shows each path at its real place, with the links and folders that lead there, since Python
    /// finds its libraries by following those.
    fn show(&mut self, wanted: &[PathBuf], hidden: &[&Path]) {
        let real = wanted.iter().flat_map(fs::canonicalize);
        // Sorted, a folder comes before what it holds.
        let shown = real
            .sorted()
            .dedup_by(|folder, path| path.starts_with(folder));
        let shown = shown.collect_vec();
        let is_shown = |path: &Path| shown.iter().any(|folder| path.starts_with(folder));
        for path in &shown {
            self.add([Path::new("--ro-bind"), path, path]);
        }
        let turns = wanted.iter().flat_map(|path| turns_on_the_way(path));
        for (place, target) in turns.unique().filter(|(place, _)| !is_shown(place)) {
            match target {
                Some(target) => self.add([Path::new("--symlink"), &target, &place]),
                None => self.add([Path::new("--dir"), &place]),
            }
        }
        // Inner folders first, while there is still somewhere to mount over them.
        let hidden = hidden.iter().flat_map(fs::canonicalize).sorted().rev();
        for path in hidden.filter(|path| is_shown(path)) {
            match path.is_dir() {
                true => self.add([
                    Path::new("--tmpfs"),
                    &path,
                    Path::new("--remount-ro"),
                    &path,
                ]),
                false => self.add([Path::new("--ro-bind"), Path::new("/dev/null"), &path]),
            }
        }
    }

    fn add(&mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) {
        let owned = arguments.into_iter().map(|word| word.as_ref().to_owned());
        self.arguments.extend(owned);
    }
}

/// What opening `path` goes through, by its real place: each link, with its target, and each
/// folder that `..` climbs out of, with none.
fn turns_on_the_way(path: &Path) -> Vec<(PathBuf, Option<PathBuf>)> {
    let turns_at = |step: &Path| {
        let folder = fs::canonicalize(step.parent()?).ok()?;
        let Some(name) = step.file_name() else {
            return Some(vec![(folder, None)]);
        };
        let target = fs::read_link(step).ok()?;
        let further = turns_on_the_way(&folder.join(&target));
        Some(chain([(folder.join(name), Some(target))], further).collect())
    };
    // A path that exists has no circle of links.
    let steps = path.ancestors().filter(|_| path.exists());
    steps.filter_map(turns_at).flatten().collect()
}
