mod autosave;
mod format;

const FIXTURE_V1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const FIXTURE: &str = include_str!("../../../tests/fixtures/save-v3.json");
const FIXTURE_V2: &str = include_str!("../../../tests/fixtures/save-v2.json");
