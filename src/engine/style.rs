//! What the search prunes and reduces. The network's judgement bears more of both than the linear weights' does.

/// Depth is counted in quarter plies.
pub const PLY: i32 = 4;

/// A margin beyond every score.
const NEVER: i32 = 1 << 20;

/// A base, and more for each ply that is left.
#[derive(Clone, Copy)]
pub struct Margin(i32, i32);

impl Margin {
    pub fn at(self, depth: i32) -> i32 {
        self.0 + self.1 * depth / PLY
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    /// A node whose evaluation is this far above the window is not searched.
    pub ahead: Margin,
    /// Added to `ahead` when the other side threatens a fork.
    pub pressed: Margin,
    /// Nor is a node searched that is this far below.
    pub behind: Margin,
    /// Moves whose promise is this far below the best are not tried.
    pub promise: Margin,
    /// Nor are moves beyond this rank, in tenths.
    pub rank: Margin,
    /// The promise added for having refuted a sibling, or the same move elsewhere.
    pub echo: i32,
    /// The promise added for the best possible history.
    pub history: i32,
    /// Divides the reduction for coming late.
    pub lateness: i32,
    /// The lack of promise that costs a move a quarter ply.
    pub gap: i32,
    /// The share of that lack, in percent, that counts at the root.
    pub root_gap: i32,
    /// A leaf this far below the window is not searched for a win by fours.
    pub hopeless: i32,
    /// Keeps the table's notes apart from those of the other style.
    pub salt: u64,
}

impl Style {
    /// This defines the strengths below Champion, and so never changes.
    pub const LINEAR: Style = Style {
        ahead: Margin(30, 70),
        pressed: Margin(0, 40),
        behind: Margin(100, 150),
        promise: Margin(400, 60),
        rank: Margin(30, 20),
        echo: 60,
        history: 100,
        lateness: 213,
        gap: 125,
        root_gap: 0,
        hopeless: NEVER,
        salt: 0,
    };

    pub const LEARNED: Style = Style {
        ahead: Margin(30, 70),
        pressed: Margin(0, 40),
        behind: Margin(100, 150),
        promise: Margin(350, 50),
        rank: Margin(30, 20),
        echo: 50,
        history: 80,
        lateness: 213,
        gap: 90,
        root_gap: 60,
        hopeless: 900,
        salt: 0x9e37_79b9_7f4a_7c15,
    };

    /// How much less deeply to search the move of this `rank`, whose promise is `gap` below the best.
    pub fn reduction(&self, depth: i32, rank: i32, gap: i32) -> i32 {
        (log(depth / PLY) * log(rank + 1) / self.lateness + gap / self.gap).clamp(0, (depth - PLY - 1).max(0))
    }
}

/// Sixteen times the base-2 logarithm, roughly.
fn log(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * whole as i32 + ((value.max(1) * 16) >> whole) - 16
}
