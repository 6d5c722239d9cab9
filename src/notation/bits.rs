//! Fields of any number of bits, high bit first, in the base64url alphabet.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_LETTER: usize = 6;

#[derive(Default)]
pub struct Writer {
    /// Each letter's place in the alphabet. The last is padded with zeros.
    letters: Vec<u8>,
    count: usize,
}

impl Writer {
    pub fn put(&mut self, value: usize, width: u32) {
        for bit in (0..width).rev() {
            let place = self.count % BITS_PER_LETTER;
            if place == 0 {
                self.letters.push(0);
            }
            self.letters[self.count / BITS_PER_LETTER] |= ((value >> bit & 1) as u8) << (BITS_PER_LETTER - 1 - place);
            self.count += 1;
        }
    }

    pub fn text(&self) -> String {
        self.letters.iter().map(|&letter| char::from(ALPHABET[usize::from(letter)])).collect()
    }
}

pub struct Reader<'a> {
    text: &'a str,
    count: usize,
}

impl Reader<'_> {
    pub fn new(text: &str) -> Reader<'_> {
        Reader { text, count: 0 }
    }

    /// `None` at the end of the text, or at a character outside the alphabet.
    pub fn take(&mut self, width: u32) -> Option<usize> {
        let mut value = 0;
        for _ in 0..width {
            let character = self.text.as_bytes().get(self.count / BITS_PER_LETTER)?;
            let letter = ALPHABET.iter().position(|letter| letter == character)?;
            value = value << 1 | letter >> (BITS_PER_LETTER - 1 - self.count % BITS_PER_LETTER) & 1;
            self.count += 1;
        }
        Some(value)
    }

    pub fn is_used_up(&self) -> bool {
        self.count.div_ceil(BITS_PER_LETTER) == self.text.len()
    }
}
