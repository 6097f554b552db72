//! What a process printed, in bounded memory.

use std::{
    io::{self, Write},
    mem::take,
};

use fewest_exercises::text::grouped;

const HEAD_BYTES: usize = 6000;
const TAIL_BYTES: usize = 2000;

/// Keeps the start and the end of a stream, and counts the rest.
#[derive(Default)]
pub struct Prints {
    kept: Vec<u8>,
    left_out: usize,
    /// Every byte that there has ever been.
    pub total: usize,
    /// Leaves nothing out, for a process that is not the solution.
    pub keeps_all: bool,
}

impl Prints {
    /// Whether the text is in what was kept.
    pub fn contains(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.kept).contains(text)
    }

    /// All that was kept since the last time.
    pub fn take(&mut self) -> String {
        let (mut kept, left_out) = (take(&mut self.kept), take(&mut self.left_out));
        if left_out > 0 {
            let gap = format!("\n[{} bytes left out]\n", grouped(left_out));
            kept.splice(HEAD_BYTES..HEAD_BYTES, gap.bytes());
        }
        let text = String::from_utf8_lossy(&kept);
        if cfg!(windows) {
            text.replace("\r\n", "\n")
        } else {
            text.into_owned()
        }
    }
}

impl Write for Prints {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.total += bytes.len();
        self.kept.extend_from_slice(bytes);
        let excess = self.kept.len().saturating_sub(HEAD_BYTES + TAIL_BYTES);
        if excess > 0 && !self.keeps_all {
            self.kept.drain(HEAD_BYTES..HEAD_BYTES + excess);
            self.left_out += excess;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
