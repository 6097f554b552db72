//! The limits that every exercise shares.

use std::time::Duration;

/// The memory at which a solution is stopped.
pub const MEMORY_BYTES: u64 = 512 << 20;

/// What the folder of a confined process may hold.
pub const FOLDER_BYTES: u64 = 256 << 20;

/// Inputs of up to this many positions are small: any workable method answers them at once.
pub const SMALL_POSITIONS: usize = 400;

/// The CPU time for a call on a small input.
pub const CALL_TIME: Duration = Duration::from_secs(2);

/// The time that a solution may spend asleep or waiting, over all its calls together.
pub const SLEEP_TIME: Duration = Duration::from_secs(3);

/// The most bytes in a solution, or in one of an exercise's files.
pub const SOURCE_BYTES: usize = 1 << 20;
