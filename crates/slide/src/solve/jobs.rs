//! The input's boards, read on a thread of their own and never far ahead of the answers.

use std::cell::RefCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{iter, thread, vec};

use itertools::Itertools;
use plain_text::{Error, Result, Stream};
use sliding_tile::{Board, Goal, ParseError, read_tasks};
use solver_cli::platform::{IN_BROWSER, in_background, receive};

/// The most boards that are read and not yet printed. Memory depends on this, not on the input.
/// In a browser all are read first.
const MOST_IN_FLIGHT: usize = if IN_BROWSER { 1 << 30 } else { 1 << 14 };

/// How long a thread waits before it looks whether anything else has happened.
pub(super) const TICK: Duration = Duration::from_millis(10);

/// One entry of the input.
pub(super) struct Job {
    /// Where the board starts, or where its fault is.
    pub(super) line: usize,
    /// What to solve, or why the entry is invalid.
    pub(super) task: std::result::Result<Task, String>,
}

#[derive(Clone)]
pub(super) struct Task {
    pub(super) board: Board,
    pub(super) goal: Board,
    pub(super) named_goal: Goal,
}

pub(super) struct Jobs {
    queue: Mutex<Queue>,
    reading: Arc<Reading>,
    /// The number of boards that decides which tables pay: of those read before the first search,
    /// the solvable ones of the largest size.
    pub(super) workload: u64,
}

struct Queue {
    opening: vec::IntoIter<Job>,
    rest: Receiver<Job>,
    taken: usize,
}

/// How far the reading has come.
#[derive(Default)]
struct Reading {
    count: AtomicUsize,
    printed: AtomicUsize,
    first_fault: OnceLock<Error>,
    end: OnceLock<Result<()>>,
}

impl Jobs {
    /// Starts to read, and waits for as many jobs as come without a break. A lone one waits with
    /// more `patience` for a second.
    pub(super) fn read(input: Stream, goal: Option<Goal>, patience: Duration) -> Result<Self> {
        let ((sender, rest), reading) = (mpsc::channel(), Arc::<Reading>::default());
        let shared = reading.clone();
        // It is never joined: it may wait for input that never comes.
        in_background(move || drop(shared.end.set(shared.read(input, goal.as_ref(), &sender))));

        let mut opening = Vec::from_iter(rest.recv());
        opening.extend(receive(&rest, patience));
        opening.extend(iter::from_fn(|| receive(&rest, TICK).ok()));
        let tasks = opening.iter().flat_map(|job| &job.task);
        let solvable = tasks.filter(|task| task.board.can_reach(&task.goal));
        let workload = solvable
            .max_set_by_key(|task| task.board.tiles().len())
            .len() as u64;
        let (opening, taken) = (opening.into_iter(), 0);
        let queue = Mutex::new(Queue {
            opening,
            rest,
            taken,
        });
        let jobs = Self {
            queue,
            reading,
            workload,
        };
        match jobs.read_fault().filter(|_| jobs.count() == 0) {
            Some(fault) => Err(fault.clone()),
            None => Ok(jobs),
        }
    }

    /// The next job and its place in the order, unless there are no more or it `is_time_to_stop`.
    pub(super) fn take(&self, is_time_to_stop: impl Fn() -> bool) -> Option<(usize, Job)> {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        while !is_time_to_stop() {
            match queue
                .opening
                .next()
                .map_or_else(|| receive(&queue.rest, TICK), Ok)
            {
                Ok(job) => {
                    queue.taken += 1;
                    return Some((queue.taken - 1, job));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        None
    }

    /// Makes room for more jobs, once the first `count` are done with.
    pub(super) fn release(&self, count: usize) {
        self.reading.printed.store(count, Relaxed);
    }

    /// How many jobs have been read.
    pub(super) fn count(&self) -> usize {
        self.reading.count.load(Relaxed)
    }

    /// How many there are in all, once that is known.
    pub(super) fn total(&self) -> Option<usize> {
        self.reading.end.get().map(|_| self.count())
    }

    /// The first invalid entry, with its line quoted.
    pub(super) fn first_fault(&self) -> Option<&Error> {
        self.reading.first_fault.get()
    }

    /// Why the input as a whole is no good, or could not be read to its end.
    pub(super) fn read_fault(&self) -> Option<&Error> {
        self.reading.end.get()?.as_ref().err()
    }
}

impl Reading {
    fn read(&self, input: Stream, goal: Option<&Goal>, jobs: &Sender<Job>) -> Result<()> {
        let input = RefCell::new(input);
        let locate = |error: &ParseError| input.borrow().error_at(error.line(), error.cause());
        for task in read_tasks(iter::from_fn(|| input.borrow_mut().next())) {
            // Input that broke off may have cut this board short.
            input.borrow_mut().finish()?;
            let job = task
                .and_then(|task| Job::new(task, goal))
                .unwrap_or_else(|error| {
                    self.first_fault.get_or_init(|| locate(&error));
                    let (line, task) = (error.line(), Err(error.cause().to_string()));
                    Job { line, task }
                });
            while self.count.load(Relaxed) - self.printed.load(Relaxed) >= MOST_IN_FLIGHT {
                thread::sleep(TICK / 10);
            }
            self.count.fetch_add(1, Relaxed);
            if jobs.send(job).is_err() {
                break;
            }
        }
        input.borrow_mut().finish()?;
        match "".parse::<Board>() {
            // The reader has the words for a text with no board.
            Err(no_board) if self.count.load(Relaxed) == 0 => Err(locate(&no_board)),
            _ => Ok(()),
        }
    }
}

impl Job {
    fn new(
        task: sliding_tile::Task,
        asked: Option<&Goal>,
    ) -> std::result::Result<Self, ParseError> {
        let (line, named_goal) = (task.line, task.towards(asked)?);
        let goal = named_goal
            .board_for(&task.board)
            .expect("a task's goal fits it");
        let task = Ok(Task {
            board: task.board,
            goal,
            named_goal,
        });
        Ok(Self { line, task })
    }
}
