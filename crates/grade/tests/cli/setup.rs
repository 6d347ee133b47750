//! The instructor's own Python and bubblewrap, however they were installed.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::*;

fn real_python() -> String {
    let script = "import sys; print(sys.executable, end='')";
    succeed(Command::new("python3").args(["-c", script]))
}

#[test]
#[ignore = "needs Python"]
fn without_a_working_bubblewrap_nothing_runs_unless_asked() {
    let desk = Desk::new();
    desk.hand_in("a", JUGS_FILE, JUGS);
    let grade = |arguments| {
        let mut command = desk.command(arguments);
        command.arg("--python").arg(real_python());
        command.env("PATH", desk.path("bin"));
        command
    };
    let missing = refusal(&mut grade("css324 class"));
    assert!(missing.contains("is not installed") && missing.contains("--unconfined"));

    desk.write(
        "bin/bwrap",
        "#!/bin/sh\necho 'bwrap: no namespaces' >&2\nexit 1",
    );
    fs::set_permissions(desk.path("bin/bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
    let broken = refusal(&mut grade("css324 class"));
    assert!(
        broken.contains("bwrap: no namespaces") && broken.contains("--unconfined"),
        "{broken}"
    );

    let json = succeed(&mut grade("css324 class --unconfined --json"));
    Marks::read(&json).expect("a", "task1", 5.0, "", "");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_missing_numpy_is_nobodys_zero() {
    let desk = Desk::new();
    // The environment shares its folder with the class, which must stay hidden all the same.
    succeed(
        Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(desk.path("")),
    );
    desk.write(
        "shim",
        format!("#!/bin/sh\nexec {:?} \"$@\"", desk.path("bin/python")),
    );
    fs::set_permissions(desk.path("shim"), fs::Permissions::from_mode(0o755)).unwrap();
    let is_hidden = format!(
        "import os; assert not os.path.exists({:?})\n",
        desk.path("class")
    );
    desk.hand_in("a", "mp1.py", is_hidden + TEXTBOOK);
    assert_eq!(
        desk.marks("mp1 class --python ./shim").of("a")["total"],
        10.0
    );

    desk.hand_in("b", "mp1.py", SKELETON);
    let message = desk.refusal("mp1 class --python ./shim --csv marks.csv");
    assert!(message.contains("pip install numpy"), "{message}");
    assert!(!desk.path("marks.csv").exists());
}

/// `grade`, with a shell script in the place of bubblewrap.
fn with_bubblewrap(desk: &Desk, script: &str) -> Command {
    desk.write("bin/bwrap", format!("#!/bin/sh\n{script}"));
    fs::set_permissions(desk.path("bin/bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desk
        .hand_in("a", JUGS_FILE, JUGS)
        .command("css324 class --json");
    command.arg("--python").arg(real_python());
    command.env("PATH", desk.path("bin"));
    command
}

#[test]
#[ignore = "needs Python"]
fn apparmors_refusal_comes_with_a_profile() {
    let script = "echo 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2; exit 1";
    let advice = refusal(&mut with_bubblewrap(&Desk::new(), script));
    assert!(
        advice.contains("bin/bwrap\" flags=(unconfined) { userns, }"),
        "{advice}"
    );
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_setuid_bubblewrap_is_not_given_a_size() {
    let script = "case \" $* \" in *' --size '*)\n\
        echo 'bwrap: The --size option is not permitted in setuid mode' >&2; exit 1;; esac\n\
        PATH=/usr/bin exec bwrap \"$@\"";
    let json = succeed(&mut with_bubblewrap(&Desk::new(), script));
    Marks::read(&json).expect("a", "task1", 5.0, "", "");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn an_environment_may_reach_its_python_through_linked_folders() {
    let desk = Desk::new();
    let python = fs::canonicalize(real_python()).unwrap();
    let prefix = python.parent().and_then(Path::parent).unwrap();
    symlink(prefix, desk.path("installed")).unwrap();
    symlink("installed", desk.path("current")).unwrap();
    let linked = desk
        .path("current")
        .join(python.strip_prefix(prefix).unwrap());
    let venv = ["-m", "venv", "--without-pip"];
    succeed(
        Command::new(&linked)
            .args(venv)
            .arg(desk.path("envs/course")),
    );
    // As a relative link, which climbs out of a folder that is itself reached by a link.
    let executable = desk.path("envs/course/bin/python");
    fs::remove_file(&executable).unwrap();
    let climb = Path::new("../../..").join(linked.strip_prefix(desk.path("")).unwrap());
    symlink(climb, executable).unwrap();
    symlink("envs/course", desk.path("venv")).unwrap();

    // Without its own library, a Python may start all the same, on the system's.
    let version = succeed(Command::new(&python).args(["-c", "import sys; print([sys.version])"]));
    let is_the_same = format!("import sys; assert [sys.version] == {version}");
    desk.hand_in("a", JUGS_FILE, is_the_same + JUGS);
    for python in ["envs/course/bin/python", "venv/bin/python"] {
        let marks = desk.marks(&format!("css324 class --python {python}"));
        marks.expect("a", "task1", 5.0, "", "");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn the_way_to_python_may_climb_out_of_any_folder() {
    let desk = Desk::new();
    for folder in ["here", "aside", "envs/other"] {
        fs::create_dir_all(desk.path(folder)).unwrap();
    }
    let venv = ["-m", "venv", "--without-pip"];
    succeed(Command::new("python3").args(venv).arg(desk.path("envs/v")));
    symlink("envs/other", desk.path("link")).unwrap();
    symlink(
        "../../../aside/../envs/v/bin/python",
        desk.path("envs/v/bin/winding"),
    )
    .unwrap();
    desk.write("shim", "#!/bin/sh\nexec ../envs/v/bin/python \"$@\"");
    fs::set_permissions(desk.path("shim"), fs::Permissions::from_mode(0o755)).unwrap();
    let is_in_it = "import sys; assert sys.prefix.endswith('envs/v')\n";
    desk.hand_in("a", JUGS_FILE, is_in_it.to_owned() + JUGS);

    for python in [
        "../envs/v/bin/python",
        "../link/../v/bin/python",
        "../envs/v/bin/winding",
        "../shim",
        "python",
    ] {
        for confinement in ["", "--unconfined"] {
            let arguments = format!("css324 ../class --json --python {python} {confinement}");
            let mut grade = desk.command(&arguments);
            grade.current_dir(desk.path("here"));
            grade.envs([("PATH", "../envs/v/bin:/usr/bin"), ("TMPDIR", "../aside")]);
            Marks::read(&succeed(&mut grade)).expect("a", "task1", 5.0, "", "");
        }
    }
}

#[test]
fn a_folder_is_not_taken_for_its_python() {
    let desk = Desk::new();
    desk.hand_in("a", JUGS_FILE, JUGS)
        .write("venv/bin/python", "");
    for folder in ["venv", "venv/", "./venv"] {
        let advice = desk.refusal(&format!("css324 class --python {folder}"));
        assert!(
            advice.contains("is a folder") && advice.contains("venv/bin/python"),
            "{advice}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_that_bubblewrap_cannot_find_is_not_blamed_on_namespaces() {
    let script = "echo 'bwrap: execvp python: No such file or directory' >&2; exit 1";
    let advice = refusal(&mut with_bubblewrap(&Desk::new(), script));
    assert!(
        advice.contains("--python PATH") && !advice.contains("namespaces"),
        "{advice}"
    );
}
