//! Union-find over the slots of a rule, with a value for each class.

pub struct Classes<T> {
    parents: Vec<usize>,
    values: Vec<T>,
}

impl<T> Classes<T> {
    pub fn new(values: Vec<T>) -> Self {
        let parents = (0..values.len()).collect();
        Self { parents, values }
    }

    pub fn root(&mut self, mut slot: usize) -> usize {
        while self.parents[slot] != slot {
            self.parents[slot] = self.parents[self.parents[slot]];
            slot = self.parents[slot];
        }
        slot
    }

    pub fn value(&mut self, slot: usize) -> &mut T {
        let root = self.root(slot);
        &mut self.values[root]
    }

    /// The class keeps the value of `kept`.
    pub fn merge(&mut self, kept: usize, joined: usize) {
        let joined = self.root(joined);
        self.parents[joined] = self.root(kept);
    }
}
