//! All the bytes of a file or a stream, within the limit.

use std::{
    fs::File,
    io::{self, Read, Seek},
    ops::Deref,
};

use fewest::text::MAX_BYTES;
use memmap2::MmapMut;

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

/// The size from which a file is read into large pages.
const LARGE: u64 = 4 << 20;

pub fn of_stdin() -> io::Result<Bytes> {
    // A file behind `<` has a size, which spares reading one that is past the limit.
    #[cfg(unix)]
    return of_file(
        std::os::fd::AsFd::as_fd(&io::stdin())
            .try_clone_to_owned()?
            .into(),
    );
    #[cfg(not(unix))]
    of_stream(io::stdin())
}

pub fn of_file(mut file: File) -> io::Result<Bytes> {
    let size = file.metadata()?.len();
    if size < LARGE {
        return of_stream(file);
    }
    let left = size.saturating_sub(file.stream_position()?);
    if left > MAX_BYTES as u64 {
        return Err(too_large());
    }
    fewest::check_memory(left).map_err(io::Error::other)?;
    // Faulting in small pages takes longer than the read. The advice is free to be ignored.
    let mut pages = MmapMut::map_anon(left as usize)?;
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    file.read_exact(&mut pages)?;
    if file.read(&mut [0])? > 0 {
        return Err(io::Error::other(
            "the file grew while it was read\nhelp: wait until it is complete",
        ));
    }
    Ok(Box::new(pages))
}

pub fn of_stream(mut stream: impl Read) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    stream
        .by_ref()
        .take(MAX_BYTES as u64)
        .read_to_end(&mut bytes)
        .map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => io::Error::other(fewest::Error::OutOfMemory {
                bytes: bytes.len() as u64,
            }),
            _ => error,
        })?;
    if bytes.len() == MAX_BYTES && stream.read(&mut [0])? > 0 {
        return Err(too_large());
    }
    Ok(Box::new(bytes))
}

fn too_large() -> io::Error {
    io::Error::other(format!(
        "the input is larger than the limit of {} GiB\nhelp: split it, or make it smaller",
        MAX_BYTES >> 30
    ))
}
