//! Stops glibc from returning a frame's memory to the system, only to ask for it again in the next.

/// Larger than all that a frame allocates.
const BLOCK_BYTES: usize = 8 << 20;

/// glibc keeps spare heap of up to twice the largest block yet freed, as mallopt(3) describes. So
/// this frees a large one, which is never touched and costs no memory.
pub fn keep_spare_heap() {
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(BLOCK_BYTES)));
    }
}
