mod format;
mod keeper;

use std::{cell::RefCell, rc::Rc};

use super::{Fault, Store};

pub const FIXTURE: &str = include_str!("../../../tests/fixtures/save-v1.json");

/// A store that a test can look into, and break, while something else owns it.
#[derive(Clone, Default)]
pub struct MemoryStore(pub Rc<RefCell<Shelf>>);

#[derive(Default)]
pub struct Shelf {
    pub record: Option<Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub writes: usize,
    /// What every change fails with. `Blocked` stops reading too.
    pub broken: Option<Fault>,
    last_fault: Option<Fault>,
}

impl MemoryStore {
    pub fn holding(record: &str) -> Self {
        Self(Rc::new(RefCell::new(Shelf { record: Some(record.into()), ..Shelf::default() })))
    }

    pub fn text(&self) -> Option<String> {
        self.0.borrow().record.clone().map(|record| String::from_utf8(record).unwrap())
    }
}

impl Store for MemoryStore {
    fn read(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        let shelf = self.0.borrow();
        if shelf.broken == Some(Fault::Blocked) {
            Err(Fault::Blocked)
        } else {
            Ok(shelf.record.clone())
        }
    }

    fn write(&mut self, record: String) {
        let shelf = &mut *self.0.borrow_mut();
        shelf.writes += 1;
        shelf.last_fault = shelf.broken;
        if shelf.broken.is_none() {
            shelf.record = Some(record.into());
        }
    }

    fn fault(&self) -> Option<Fault> {
        self.0.borrow().last_fault
    }

    fn set_aside(&mut self) -> Result<(), Fault> {
        let shelf = &mut *self.0.borrow_mut();
        shelf.broken.map_or(Ok(()), Err)?;
        shelf.set_aside.extend(shelf.record.take());
        Ok(())
    }
}

/// The fixture with a few bytes, lines or values changed.
pub fn mutated(rng: &mut fastrand::Rng) -> Vec<u8> {
    const VALUES: [&str; 10] = [
        "0",
        "9",
        "-1",
        "4294967295",
        "18446744073709551615",
        "1e999",
        "null",
        "[]",
        "\"review\"",
        "\"classic\"",
    ];
    let mut lines: Vec<Vec<u8>> = FIXTURE.lines().map(Into::into).collect();
    for _ in 0..rng.u8(1..4) {
        let index = rng.usize(..lines.len());
        let line = &mut lines[index];
        match rng.u8(0..4) {
            0 => _ = lines.remove(index),
            1 => {
                let byte = rng.usize(..line.len());
                line[byte] = rng.u8(..);
            }
            _ => {
                let value_at =
                    line.iter().position(|&byte| byte == b':').map_or(0, |colon| colon + 1);
                let value_end = line.len() - usize::from(line.ends_with(b","));
                line.splice(value_at..value_end, VALUES[rng.usize(..VALUES.len())].bytes());
            }
        }
    }
    lines.join(&b'\n')
}
