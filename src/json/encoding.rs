//! A file's bytes as text. A byte-order mark outranks the encoding named, and each bad byte
//! becomes U+FFFD.

use encoding_rs::{Encoding, UTF_8};

pub fn decode(bytes: &[u8]) -> String {
    decode_as(UTF_8, bytes)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode(bytes).0.into()
}

/// The browser follows the same standard, and the crate's tables would add a tenth to the download.
#[cfg(target_arch = "wasm32")]
pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (encoding, _) = Encoding::for_bom(bytes).unwrap_or((encoding, 0));
    let decoder = web_sys::TextDecoder::new_with_label(encoding.name());
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}
