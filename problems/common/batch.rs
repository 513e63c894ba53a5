// One step of the fast search, taken for a whole batch of nodes without a branch.
//
// A recursion asks at every node whether a square is left. The answer is close to random, so the
// CPU often guesses it wrong, and each wrong guess costs more than the node. Here the nodes of a
// row wait in a buffer, and a pass places one queen for each of them:
//
//     parents   A  B  C  D  E      each tries its lowest untried square, which makes a child
//     parents   A  C  D            those that have a square left stay, packed together
//     children  .. b  c  e         those that are promising join the next row's buffer
//
// To pack without asking, write every node, and advance the index by 1 to keep it or by 0 to
// have it overwritten.

/// The most parents that one pass takes. At this size the busy rows fit the L1 cache together.
pub const BATCH: usize = 128;

/// Why no buffer overruns, whatever the board: the search starts a pass only while there are
/// fewer than `BATCH` children, and a pass adds at most one per parent. So a buffer holds fewer
/// than `2 * BATCH` nodes. The 8 more are room for a vector that starts at its end.
pub const CAPACITY: usize = 2 * BATCH + 8;

/// Partial solutions that all wait at the same row. Node `i` is entry `i` of each array.
pub struct Nodes {
    pub len: usize,
    /// The attacks on this row (columns, rightward, leftward), and the squares still to try in it.
    pub masks: [[u32; CAPACITY]; 4],
}

/// A row further down.
#[derive(Clone, Copy)]
pub struct Row {
    /// How far down, and so how many columns each diagonal moves on the way.
    pub distance: u32,
    pub allowed: u32,
}

/// The next three rows to fill. A child is promising only if each has a free square left.
pub type Ahead = [Row; 3];

/// Places one queen for each of the last `BATCH` parents, or for all if they are fewer.
pub type Pass = fn(parents: &mut Nodes, children: &mut Nodes, ahead: &Ahead);

impl Nodes {
    pub fn get(&self, i: usize) -> [u32; 4] {
        let masks = &self.masks;
        [masks[0][i], masks[1][i], masks[2][i], masks[3][i]]
    }

    pub fn set(&mut self, i: usize, node: [u32; 4]) {
        for (masks, &mask) in self.masks.iter_mut().zip(&node) {
            masks[i] = mask;
        }
    }
}

/// The pass for any CPU.
pub fn pass(parents: &mut Nodes, children: &mut Nodes, ahead: &Ahead) {
    let batch = parents.len.saturating_sub(BATCH)..parents.len;
    let (mut kept, mut born) = (batch.start, children.len);
    for i in batch {
        let [columns, rightward, leftward, untried] = parents.get(i);
        let square = untried & untried.wrapping_neg();
        parents.set(kept, [columns, rightward, leftward, untried ^ square]);
        kept += usize::from(untried != square);

        let child_at = |row: Row| {
            let columns = columns | square;
            let rightward = (rightward | square) << row.distance;
            let leftward = (leftward | square) >> row.distance;
            let free = row.allowed & !(columns | rightward | leftward);
            [columns, rightward, leftward, free]
        };
        let has_room = |row: Row| child_at(row)[3] != 0;
        children.set(born, child_at(ahead[0]));
        born += usize::from(has_room(ahead[0]) & has_room(ahead[1]) & has_room(ahead[2]));
    }
    parents.len = kept;
    children.len = born;
}
