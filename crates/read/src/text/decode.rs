//! Bytes to text, a chunk at a time: UTF-8, or what a byte order mark or the user says.
//!
//! This drives encoding_rs's decoder itself, because a reader that replaces damaged bytes would turn them into labels.

use cubewright_core::reading::Encoding;
use encoding_rs::{DecoderResult, UTF_8};
use std::io::{self, Read};

const FIRST_CHUNK: usize = 4096;
const LARGEST_CHUNK: usize = 64 << 10;

/// What a call to [`Decoder::decode_more`] ended with.
#[derive(Debug)]
pub enum Decoded {
    More,
    End,
    /// The text so far is followed by bytes that are not text in this encoding.
    Malformed(&'static str),
    /// The source could not be read any further.
    Failed(io::Error),
}

/// Where bytes come from. It is read in large pieces, so the reader need not be compiled for each kind.
pub type Input<'a> = Box<dyn Read + Send + 'a>;

pub struct Decoder<'a> {
    source: Input<'a>,
    decoder: encoding_rs::Decoder,
    /// It grows from call to call, so that a small input does not pay for a large buffer.
    raw: Vec<u8>,
    /// The decoder touches all spare capacity, so it gets a string of its own rather than a long line's.
    chunk: String,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Input<'a>, encoding: Option<Encoding>) -> Decoder<'a> {
        let decoder = encoding.map_or(UTF_8, |Encoding(encoding)| encoding).new_decoder();
        Decoder { source, decoder, raw: Vec::new(), chunk: String::new() }
    }

    /// Appends the next chunk to `text`.
    pub fn decode_more(&mut self, text: &mut String) -> Decoded {
        // The playground's first download gets only strings, and is a quarter smaller without the encodings' tables.
        if cfg!(cubewright_editor) {
            return self.source.read_to_string(text).map_or_else(Decoded::Failed, |_| Decoded::End);
        }
        self.raw.resize((2 * self.raw.len()).clamp(FIRST_CHUNK, LARGEST_CHUNK), 0);
        let length = match self.source.read(&mut self.raw) {
            Ok(length) => length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Decoded::More,
            Err(error) => return Decoded::Failed(error),
        };
        let (bytes, is_last) = (&self.raw[..length], length == 0);
        self.chunk.clear();
        self.chunk.reserve(3 * length + 16);
        let (result, _) = self.decoder.decode_to_string_without_replacement(bytes, &mut self.chunk, is_last);
        let nul = memchr::memchr(0, self.chunk.as_bytes());
        text.push_str(&self.chunk[..nul.unwrap_or(self.chunk.len())]);
        if result != DecoderResult::InputEmpty || nul.is_some() {
            Decoded::Malformed(self.decoder.encoding().name())
        } else if is_last {
            Decoded::End
        } else {
            Decoded::More
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn decoded(source: impl Read + Send, encoding: Option<&str>) -> (String, String) {
        let mut decoder = Decoder::new(Box::new(source), encoding.map(|name| name.parse().unwrap()));
        let mut text = String::new();
        loop {
            match decoder.decode_more(&mut text) {
                Decoded::More => {}
                end => return (text, format!("{end:?}")),
            }
        }
    }

    #[test]
    fn a_mark_comes_before_the_named_encoding_however_the_bytes_arrive() {
        let text = "a 빨강 파랑\n";
        let marked = format!("\u{feff}{text}");
        for (bytes, encoding) in [
            (text.as_bytes().to_vec(), None),
            (marked.as_bytes().to_vec(), Some("euc-kr")),
            (encoding_rs::EUC_KR.encode(text).0.into_owned(), Some("euc-kr")),
            (marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), None),
            (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), None),
        ] {
            assert_eq!(decoded(&bytes[..], encoding), (text.to_owned(), "End".into()));
            assert_eq!(decoded(Trickle(&bytes), encoding), (text.to_owned(), "End".into()));
        }
    }

    #[test]
    fn damage_ends_the_text_where_it_is() {
        let damaged = ["\u{feff}é é é\n".as_bytes(), b"\xff"].concat();
        assert_eq!(decoded(&damaged[..], None), ("é é é\n".to_owned(), r#"Malformed("UTF-8")"#.into()));
    }
}
