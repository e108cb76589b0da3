//! Bytes in any accepted encoding to UTF-8 text, a chunk at a time.
//!
//! This drives encoding_rs's decoder itself, because a reader that replaces damaged bytes would turn them into labels.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::io::{self, Read};

const CHUNK: usize = 64 << 10;
/// Bytes outside ASCII that are looked at before choosing an encoding, if the input has them near by.
const EVIDENCE: usize = 16;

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

pub struct Decoder<R> {
    source: R,
    raw: Vec<u8>,
    /// `None` while all has been ASCII, which reads the same in every encoding but UTF-16.
    decoder: Option<encoding_rs::Decoder>,
    /// The name of an encoding that was only guessed, until it has been told of.
    pub guess: Option<&'static str>,
    started: bool,
    ended: bool,
    /// Small inputs should not pay for a large buffer.
    chunk: usize,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Decoder<R> {
        Decoder {
            source,
            raw: Vec::new(),
            decoder: None,
            guess: None,
            started: false,
            ended: false,
            chunk: 4096,
        }
    }

    /// Reads a chunk in place of all but the first `filled` bytes.
    fn read_after(&mut self, filled: usize) -> io::Result<()> {
        self.raw.resize(filled + self.chunk, 0);
        let read = loop {
            match self.source.read(&mut self.raw[filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome,
            }
        };
        self.raw.truncate(filled + read.as_ref().map_or(0, |read| *read));
        self.ended = read? == 0;
        self.chunk = CHUNK.min(2 * self.chunk);
        Ok(())
    }

    /// Appends the next chunk to `text`.
    pub fn decode_more(&mut self, text: &mut String) -> Decoded {
        // The playground's first download gets only strings, and is a third smaller without the encodings' tables.
        let decode = if cfg!(cubewright_utf8_only) { Self::try_take_all } else { Self::try_decode_more };
        decode(self, text).unwrap_or_else(Decoded::Failed)
    }

    fn try_take_all(&mut self, text: &mut String) -> io::Result<Decoded> {
        let all = io::read_to_string(&mut self.source)?;
        let nul = all.find('\0');
        text.push_str(all[..nul.unwrap_or(all.len())].trim_start_matches('\u{feff}'));
        Ok(nul.map_or(Decoded::End, |_| Decoded::Malformed("UTF-8")))
    }

    fn try_decode_more(&mut self, text: &mut String) -> io::Result<Decoded> {
        self.read_after(0)?;
        // A lone byte may be half of a UTF-16 character.
        if !self.started && !self.ended && self.raw.len() < 2 {
            self.read_after(self.raw.len())?;
        }
        if self.decoder.is_none() && !is_plain_ascii(&self.raw) {
            let evidence = |raw: &[u8]| raw.iter().filter(|&&byte| byte == 0 || byte >= 128).count();
            while !self.ended && self.raw.len() < 2 * CHUNK && evidence(&self.raw) < EVIDENCE {
                self.read_after(self.raw.len())?;
            }
            let encoding = guess(&self.raw, !self.started, self.ended);
            self.guess = Some(encoding.name()).filter(|name| !name.starts_with("UTF"));
            self.decoder = Some(encoding.new_decoder_with_bom_removal());
        }
        self.started = true;
        let mut outcome = if self.ended { Decoded::End } else { Decoded::More };
        let Some(decoder) = &mut self.decoder else {
            text.push_str(&UTF_8.decode_without_bom_handling(&self.raw).0);
            return Ok(outcome);
        };
        // The decoder touches all spare capacity, so it gets a string of its own rather than a long line's.
        let mut fresh = String::with_capacity(3 * self.raw.len() + 16);
        let (result, _) = decoder.decode_to_string_without_replacement(&self.raw, &mut fresh, self.ended);
        let nul = memchr::memchr(0, fresh.as_bytes());
        if result != DecoderResult::InputEmpty || nul.is_some() {
            outcome = Decoded::Malformed(decoder.encoding().name());
        }
        text.push_str(&fresh[..nul.unwrap_or(fresh.len())]);
        Ok(outcome)
    }
}

/// Written without an early exit, so that it vectorises.
fn is_plain_ascii(bytes: &[u8]) -> bool {
    bytes.iter().fold(0, |seen, byte| seen | byte | byte.wrapping_sub(1)) < 128
}

fn guess(bytes: &[u8], at_start: bool, at_end: bool) -> &'static Encoding {
    let marked = || Encoding::for_bom(bytes).map(|(marked, _)| marked).or_else(|| unmarked_utf16(bytes));
    at_start.then(marked).flatten().unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, at_end);
        detector.guess(None, Utf8Detection::Allow)
    })
}

/// Neither library tells UTF-16 without a mark. Every space and line end of it has a zero byte, on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let [even, odd] =
        [0, 1].map(|side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count());
    let is_utf16 = even.max(odd) > 2 * even.min(odd) && 20 * even.max(odd) > bytes.len();
    is_utf16.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::WINDOWS_1252;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn decoded(source: impl Read) -> (String, String) {
        let mut decoder = Decoder::new(source);
        let mut text = String::new();
        loop {
            match decoder.decode_more(&mut text) {
                Decoded::More => {}
                end => return (text, format!("{end:?}")),
            }
        }
    }

    #[test]
    fn each_encoding_is_recognised_however_it_arrives() {
        let korean = "a 빨강 파랑\n";
        let french = "a crème écarlate Äpfel\u{a0}b\n";
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for (bytes, text) in [
            (korean.as_bytes().to_vec(), korean),
            (format!("\u{feff}{french}").into_bytes(), french),
            (WINDOWS_1252.encode(french).0.into_owned(), french),
            (utf16(&format!("\u{feff}{korean}"), u16::to_le_bytes), korean),
            (utf16(korean, u16::to_le_bytes), korean),
            (utf16(french, u16::to_be_bytes), french),
        ] {
            assert_eq!(decoded(&bytes[..]), (text.to_owned(), "End".into()));
            assert_eq!(decoded(Trickle(&bytes)), (text.to_owned(), "End".into()));
        }
    }

    #[test]
    fn damage_ends_the_text_where_it_is() {
        let damaged = ["\u{feff}é é é\n".as_bytes(), b"\xff"].concat();
        assert_eq!(decoded(&damaged[..]), ("é é é\n".to_owned(), r#"Malformed("UTF-8")"#.into()));
    }
}
