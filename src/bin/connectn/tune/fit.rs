//! Logistic regression for values and softmax regression for moves, both by Adam.

use connect_n::{
    engine::{Terms, Weights},
    rules::Cell,
};

const BATCH: usize = 256;
/// Keeps the weights of rare patterns small.
const DECAY: f32 = 2e-5;

pub struct Sample {
    counts: Vec<(u16, f32)>,
    /// The share of the points that the side to move should expect.
    pub target: f32,
    /// The terms of each candidate move, the best move's first; empty if there is nothing to learn.
    moves: Vec<Box<[u16]>>,
}

impl Sample {
    pub fn new(mut terms: Terms, target: f32, best: Option<Cell>) -> Sample {
        match terms.moves.iter().position(|candidate| Some(candidate.0) == best) {
            Some(place) => terms.moves.swap(0, place),
            None => terms.moves.clear(),
        }
        Sample {
            counts: (0..)
                .zip(terms.value)
                .filter(|term| term.1 != 0)
                .map(|(index, count)| (index, count as f32))
                .collect(),
            target,
            moves: terms.moves.iter().map(|(_, terms)| terms.iter().map(|&term| term as u16).collect()).collect(),
        }
    }

    fn value_loss(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let logit: f32 = self.counts.iter().map(|&(index, count)| weights[usize::from(index)] * count).sum();
        let expected = (1.0 / (1.0 + (-logit).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.counts.iter().for_each(|&(index, count)| gradient[usize::from(index)] += (expected - self.target) * count);
        -self.target * expected.ln() - (1.0 - self.target) * (1.0 - expected).ln()
    }

    fn move_loss(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let logits: Vec<f32> =
            self.moves.iter().map(|terms| terms.iter().map(|&term| weights[usize::from(term)]).sum()).collect();
        let Some(top) = logits.iter().copied().reduce(f32::max) else { return 0.0 };
        let total: f32 = logits.iter().map(|logit| (logit - top).exp()).sum();
        for (rank, (terms, logit)) in self.moves.iter().zip(&logits).enumerate() {
            let error = (logit - top).exp() / total - f32::from(rank == 0);
            terms.iter().for_each(|&term| gradient[usize::from(term)] += error);
        }
        total.ln() + top - logits[0]
    }
}

/// Improves `weights` in place, and returns the mean losses of values and of moves.
pub fn fit(weights: &mut Weights, samples: &mut [&Sample]) -> (f32, f32) {
    let value_loss = descend(weights, Weights::VALUE_UNIT, samples, 30, 0.002, Sample::value_loss);
    (value_loss, descend(weights, Weights::PROMISE_UNIT, samples, 3, 0.02, Sample::move_loss))
}

fn descend(
    weights: &mut Weights,
    unit: i32,
    samples: &mut [&Sample],
    epochs: usize,
    rate: f32,
    loss: fn(&Sample, &[f32], &mut [f32]) -> f32,
) -> f32 {
    let mut logits: Vec<f32> = weights.0.iter().map(|&weight| weight as f32 / unit as f32).collect();
    let mut moments = vec![(0.0_f32, 0.0_f32); logits.len()];
    let (mut rng, mut total) = (fastrand::Rng::with_seed(1), 0.0);
    let (mut step, steps) = (0.0, (epochs * samples.len().div_ceil(BATCH)) as f32);
    for _ in 0..epochs {
        rng.shuffle(samples);
        total = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![0.0; logits.len()];
            total += batch.iter().map(|sample| loss(sample, &logits, &mut gradient)).sum::<f32>();
            let pace = rate * (1.0 - step / steps);
            step += 1.0;
            for ((logit, (mean, square)), slope) in logits.iter_mut().zip(&mut moments).zip(gradient) {
                // Weights that this loss never touches belong to the other one, and must not decay.
                let slope = if slope == 0.0 { 0.0 } else { slope / BATCH as f32 + DECAY * *logit };
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *logit -= pace * *mean / (square.sqrt() + 1e-5);
            }
        }
    }
    weights.0 = logits.iter().map(|logit| (logit * unit as f32).round() as i32).collect();
    total / samples.len().max(1) as f32
}
