//! All that the solver asks of the system, but for files: a clock, threads and memory.
//!
//! WebAssembly in a browser has none of the three in the usual form. There the clock is the
//! page's, all work runs on the calling thread, and tables are on the heap.

use std::io;
use std::ops::{Deref, DerefMut};
use std::thread;
pub(crate) use std::thread::{Scope, scope, sleep};

use bytemuck::Pod;
pub(crate) use system::{Instant, on_threads};

/// 1 where the system doesn't say, as in a browser.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Starts a thread if the system has one to give, and otherwise drops the work.
pub(crate) fn try_spawn<'s>(scope: &'s Scope<'s, '_>, work: impl FnOnce() + Send + 's) {
    let _ = thread::Builder::new().spawn_scoped(scope, work);
}

/// Zeroed bytes for a table, which is large and read at random.
pub(crate) struct Memory {
    /// At least `len` bytes.
    block: system::Block,
    len: usize,
}

impl Memory {
    pub(crate) fn zeroed(len: usize) -> io::Result<Self> {
        system::allocate(len).map(|block| Self { block, len })
    }

    /// The bytes, and any spare ones after them. That saves a look-up one bounds check.
    #[inline(always)]
    pub(crate) fn padded(&self) -> &[u8] {
        system::bytes(&self.block)
    }

    pub(crate) fn as_slice<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(self)
    }

    pub(crate) fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(self)
    }
}

impl Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &system::bytes(&self.block)[..self.len]
    }
}

impl DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.block)[..self.len]
    }
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod system {
    pub(crate) use std::time::Instant;
    use std::{io, panic, thread};

    pub(super) type Block = memmap2::MmapMut;

    /// With no cast, which would cost each look-up a check.
    #[inline(always)]
    pub(super) fn bytes(block: &Block) -> &[u8] {
        block
    }

    /// In huge pages where the system has them: with ordinary pages, nearly every look-up would
    /// miss the address cache as well as the data cache.
    pub(super) fn allocate(len: usize) -> io::Result<Block> {
        const HUGE_PAGE: usize = 2 << 20;
        let whole_pages = if len < HUGE_PAGE / 4 {
            len.max(1)
        } else {
            len.next_multiple_of(HUGE_PAGE)
        };
        let map = Block::map_anon(whole_pages)?;
        // Only advice: the table works without.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(map)
    }

    /// Runs `work` with up to this many threads for its parallel iterators.
    pub(crate) fn on_threads<T: Send>(
        most: usize,
        work: impl FnOnce() -> T + Send,
    ) -> io::Result<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(most.min(super::cores()));
        let pool = pool.build().map_err(io::Error::other)?;
        if rayon::current_thread_index().is_none() {
            return Ok(pool.install(work));
        }
        // A thread of the caller's own pool would take up other tasks while it waited, and one of
        // those might wait for these very tables. So a plain thread does the waiting.
        thread::scope(|scope| {
            let waiter = thread::Builder::new().spawn_scoped(scope, || pool.install(work))?;
            Ok(waiter
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod system {
    use std::io;

    pub(crate) use web_time::Instant;

    /// Words, so that the bytes are aligned for a build.
    pub(super) type Block = Box<[u32]>;

    #[inline(always)]
    pub(super) fn bytes(block: &Block) -> &[u8] {
        bytemuck::cast_slice(block)
    }

    pub(super) fn allocate(len: usize) -> io::Result<Block> {
        bytemuck::try_zeroed_slice_box(len.div_ceil(4))
            .map_err(|()| io::ErrorKind::OutOfMemory.into())
    }

    /// Where threads can't start, Rayon runs parallel iterators on the calling one.
    pub(crate) fn on_threads<T>(_: usize, work: impl FnOnce() -> T) -> io::Result<T> {
        Ok(work())
    }
}
