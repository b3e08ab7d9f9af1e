//! Opens regular files only. Opening a named pipe or a device can wait for ever.

use std::{
    fs::{File, OpenOptions},
    io::{self, Read, Write},
    path::Path,
};

pub fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    options.open(path)
}

/// Reads at most one byte more than `limit`, by which the caller knows that a file is too large.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path, File::options().read(true))?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns once the bytes are on the disk.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = open(path, File::options().write(true).create(true).truncate(true))?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Three functions, each of which puts something that is not a regular file at a path.
#[cfg(test)]
#[cfg(unix)]
pub const IRREGULAR_FILES: [fn(&Path); 3] = [
    |path| assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success()),
    |path| std::os::unix::fs::symlink("/dev/zero", path).unwrap(),
    |path| std::fs::create_dir(path).unwrap(),
];
