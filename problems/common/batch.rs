// One step of the fast search, taken for a whole batch of nodes without a branch.
//
// A recursion asks at every node whether a square is left. The answer is close to random,
// so the CPU often guesses it wrong, and each wrong guess costs more than the node. Here
// the nodes of a row wait in a buffer, and a pass places one queen for each of them:
//
//     parents   A  B  C  D  E    each tries its lowest untried square, which makes a child
//     parents   A  C  D          those that have a square left stay, packed together
//     children  .. b  c  e       those that are promising join the next row's buffer
//
// To pack without asking, write every node, and advance the index by 1 to keep it or by 0
// to have it overwritten.

/// The most parents that one pass takes. At this size the busy rows fit the L1 cache.
pub const BATCH: usize = 128;

/// A pass starts only while there are fewer than `BATCH` children, and adds at most one per
/// parent, so no buffer overruns. The 8 more are room for a vector that starts at its end.
pub const CAPACITY: usize = 2 * BATCH + 8;

/// A partial solution at its next row: the squares that the queens above attack, straight
/// down and diagonally, and those still to try. `T` is a mask, or one for each of many.
#[derive(Clone, Copy, Default)]
pub struct Node<T> {
    pub columns: T,
    pub rightward: T,
    pub leftward: T,
    pub untried: T,
}

/// The nodes that wait at one row. Node `i` is entry `i` of each array.
pub struct Buffer {
    pub len: usize,
    pub nodes: Node<[u32; CAPACITY]>,
}

impl Buffer {
    pub fn new() -> Self {
        let nodes = Node {
            columns: [0; CAPACITY],
            rightward: [0; CAPACITY],
            leftward: [0; CAPACITY],
            untried: [0; CAPACITY],
        };
        Self { len: 0, nodes }
    }

    fn get(&self, i: usize) -> Node<u32> {
        Node {
            columns: self.nodes.columns[i],
            rightward: self.nodes.rightward[i],
            leftward: self.nodes.leftward[i],
            untried: self.nodes.untried[i],
        }
    }

    pub fn set(&mut self, i: usize, node: Node<u32>) {
        self.nodes.columns[i] = node.columns;
        self.nodes.rightward[i] = node.rightward;
        self.nodes.leftward[i] = node.leftward;
        self.nodes.untried[i] = node.untried;
    }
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
pub fn pass(parents: &mut Buffer, children: &mut Buffer, ahead: &Ahead) {
    let batch = parents.len.saturating_sub(BATCH)..parents.len;
    let (mut kept, mut born) = (batch.start, children.len);
    for i in batch {
        let mut parent = parents.get(i);
        let square = parent.untried & parent.untried.wrapping_neg(); // its lowest bit
        parent.untried ^= square;
        parents.set(kept, parent);
        kept += usize::from(parent.untried != 0);

        let has_room = |row: Row| child_at(row, parent, square).untried != 0;
        children.set(born, child_at(ahead[0], parent, square));
        // `&` and not `&&`, which would be a branch.
        born += usize::from(has_room(ahead[0]) & has_room(ahead[1]) & has_room(ahead[2]));
    }
    parents.len = kept;
    children.len = born;
}

/// `node` with a queen on `square`, as it reaches `row`.
fn child_at(row: Row, mut node: Node<u32>, square: u32) -> Node<u32> {
    node.columns |= square;
    node.rightward = (node.rightward | square) << row.distance;
    node.leftward = (node.leftward | square) >> row.distance;
    node.untried = row.allowed & !(node.columns | node.rightward | node.leftward);
    node
}
