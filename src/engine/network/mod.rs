//! A small network that corrects the linear value of a position and the linear promise of its moves.
//!
//! Each empty cell near the play adds up the rows of weights that its four lines select, once as each side sees them,
//! and clamps the sums. Those *activations* are pooled over the board, and two dense layers turn the pool into the
//! value. A third turns the first one's output into a *query*, whose product with a cell's activations is its promise.
//! All of it is in whole numbers, so every processor gets the same result. `docs/formats.md` specifies the file.

mod dense;
mod features;
mod inputs;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tracker;

use std::{ops::Range, sync::Arc};

pub use features::{PATTERN_ROWS, ROWS};
pub use inputs::{CellInputs, Inputs};
pub(super) use tracker::Tracker;

use self::dense::Dense;

/// The weights in a row, which is the activations of a cell for one side.
pub const WIDTH: usize = 32;
/// The outputs of each hidden layer.
pub const HIDDEN: usize = 32;
/// What stands for 1 in rows and activations.
pub const ROW_UNIT: i16 = 64;
/// No weight in a row goes beyond this, and no activation.
pub const ROW_LIMIT: i16 = 127;
/// What stands for 1 in the layers.
pub const LAYER_UNIT: i16 = 256;
/// No weight in a layer goes beyond this, which keeps every sum within 32 bits.
pub const LAYER_LIMIT: i16 = 1023;
/// No output of a hidden layer goes beyond this.
pub const HIDDEN_LIMIT: i16 = 2047;
/// The pooled activations are divided by this on their way into the first layer.
pub const POOL_DIVISOR: i16 = 8;

/// Where a dense layer lies among the weights: its outputs' weights for each input in turn, and then their biases.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    start: usize,
    /// The number of inputs.
    pub inputs: usize,
    /// The number of outputs.
    pub outputs: usize,
}

impl Layer {
    /// From the pool, with the half of the side to move first.
    pub const FIRST: Layer = Layer { start: ROWS * WIDTH, inputs: 2 * WIDTH, outputs: HIDDEN };
    /// From the first layer.
    pub const SECOND: Layer = Layer::FIRST.followed_by(HIDDEN, HIDDEN);
    /// From the first layer to the query.
    pub const QUERY: Layer = Layer::SECOND.followed_by(HIDDEN, 2 * WIDTH);
    /// From the second layer to the logarithm of the odds of winning.
    pub const VALUE: Layer = Layer::QUERY.followed_by(HIDDEN, 1);
    /// How much of the linear value, and of the linear promise, is added.
    pub const TRUST: Layer = Layer::VALUE.followed_by(0, 2);

    const fn followed_by(self, inputs: usize, outputs: usize) -> Layer {
        Layer { start: self.range().end, inputs, outputs }
    }

    /// The places of its weights and biases.
    pub const fn range(self) -> Range<usize> {
        self.start..self.start + (self.inputs + 1) * self.outputs
    }
}

/// The number of weights for boards with gravity, and the number for those without.
pub const WEIGHTS: usize = Layer::TRUST.range().end;

const MAGIC: &[u8] = b"CNNET1\n";
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
/// A row's weights take one byte each, and the others two.
const MODEL_BYTES: usize = 2 * WEIGHTS - ROWS * WIDTH;

/// The trained weights for every set of rules. Clones share them.
#[derive(Clone)]
pub struct Network([Arc<Model>; 2]);

/// Why some bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// The header is wrong.
    #[error("this is not a network, or it is from a newer version")]
    Header,
    /// The checksum or the content is wrong.
    #[error("the network is damaged or cut off")]
    Damaged,
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// The weights for boards with gravity, or for those without, laid out for vectors.
struct Model {
    /// In the order of the file.
    weights: Vec<i16>,
    rows: Vec<Row>,
    first: Dense<{ 2 * WIDTH }, HIDDEN>,
    second: Dense<HIDDEN, HIDDEN>,
    query: Dense<HIDDEN, { 2 * WIDTH }>,
    value: Row,
    value_bias: i32,
    trust: [i32; 2],
}

impl Model {
    fn from_bytes(bytes: &[u8]) -> Result<Model, NetworkError> {
        let (rows, layers) = bytes.split_at(ROWS * WIDTH);
        let rows = rows.iter().map(|&byte| i16::from(byte as i8));
        let weights: Vec<i16> = rows.chain(layers.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))).collect();
        if weights.iter().any(|weight| !(-LAYER_LIMIT..=LAYER_LIMIT).contains(weight)) {
            return Err(NetworkError::Damaged);
        }
        let value = &weights[Layer::VALUE.range()];
        Ok(Model {
            rows: weights[..ROWS * WIDTH].as_chunks().0.iter().copied().map(Row).collect(),
            first: Dense::new(&weights[Layer::FIRST.range()]),
            second: Dense::new(&weights[Layer::SECOND.range()]),
            query: Dense::new(&weights[Layer::QUERY.range()]),
            value: Row(std::array::from_fn(|input| value[input])),
            value_bias: value[HIDDEN].into(),
            trust: std::array::from_fn(|output| weights[Layer::TRUST.range()][output].into()),
            weights,
        })
    }
}

impl Network {
    /// The network that comes with the crate. The page fetches the same file when it is needed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Network {
        Network::from_bytes(include_bytes!("network.bin")).expect("the built-in network is checked by the tests")
    }

    /// Reads and checks a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Header)?;
        let (body, checksum) = rest.split_last_chunk().ok_or(NetworkError::Damaged)?;
        if body.len() != 2 * MODEL_BYTES || CHECKSUM.checksum(body) != u32::from_le_bytes(*checksum) {
            return Err(NetworkError::Damaged);
        }
        let (placement, gravity) = body.split_at(MODEL_BYTES);
        Ok(Network([Model::from_bytes(placement)?.into(), Model::from_bytes(gravity)?.into()]))
    }

    /// The weights for boards with `gravity`, or for those without.
    pub fn weights(&self, gravity: bool) -> &[i16] {
        &self.0[usize::from(gravity)].weights
    }

    /// The file for these weights: those for boards without gravity, and then those for boards with it.
    pub fn file(models: [&[i16; WEIGHTS]; 2]) -> Vec<u8> {
        let mut body = Vec::new();
        for weights in models {
            let (rows, layers) = weights.split_at(ROWS * WIDTH);
            body.extend(rows.iter().map(|&weight| weight as u8));
            body.extend(layers.iter().flat_map(|weight| weight.to_le_bytes()));
        }
        [MAGIC, &body, &CHECKSUM.checksum(&body).to_le_bytes()].concat()
    }
}
