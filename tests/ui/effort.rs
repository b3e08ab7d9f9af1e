//! How much a test of many cases takes on.

/// `every_day`, unless `THOROUGH` is set, as it is in a release's check.
pub fn effort<T>(every_day: T, thorough: T) -> T {
    if std::env::var_os("THOROUGH").is_some() { thorough } else { every_day }
}
