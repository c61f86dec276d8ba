//! Stops short of the last stage, which a question then runs for the few keys that it touches.

use super::{Database, Error};
use crate::engine::batches::Batched;
use crate::engine::stage::Stage;
use crate::program::RelationId;
use crate::table::Table;
use crate::values::Value;

impl Database<'_> {
    /// Like [`Self::derive`], but if the last stage keys all that is still wanted, returns it
    /// unrun, so that the caller can run it for a few keys.
    pub(crate) fn approach(&mut self, wanted: &[RelationId]) -> Result<Option<Batched>, Error> {
        if let Some(stage) = self.stage_on_keyed_inputs(wanted)? {
            return Ok(Some(self.prepare(stage)));
        }
        let mut job = self.start(wanted)?;
        self.run(&job.pending.clone(), &mut job, true)
    }

    /// Every table of a stage that [`Self::approach`] returned, for these keys alone.
    pub(crate) fn run_keys(&self, batched: &Batched, keys: &[Value]) -> Result<Vec<Table>, Error> {
        let rows = |relation| {
            let mut table =
                (self.supply.input_of(relation, keys, self.values)).map_err(Error::Supply)?;
            table.make_set();
            Ok(table)
        };
        let inputs = batched
            .stage
            .inputs()
            .map(rows)
            .collect::<Result<_, Error>>()?;
        Ok(batched.run_keys(&self.context(), keys, inputs)?)
    }

    /// A stage that keys all of `wanted` and leaves the supply's keyed inputs unloaded, if there is
    /// one. All else that it reads is derived.
    fn stage_on_keyed_inputs(&mut self, wanted: &[RelationId]) -> Result<Option<Stage>, Error> {
        let is_keyed = |&id: &RelationId| {
            let relation = &self.program.relations[id];
            relation.is_input()
                && relation.choice_domains.is_empty()
                && self.strata.of(id).rules.is_empty()
                && self.supply.is_keyed(id)
        };
        let mut inputs: Vec<_> = (0..self.tables.len()).filter(is_keyed).collect();
        // What reads only a loaded one would be derived for every key.
        if inputs.is_empty() || inputs.iter().any(|&id| self.known(id).is_some()) {
            return Ok(None);
        }
        let mut pending = self.pending(wanted);
        inputs.retain(|&id| pending.contains(&self.strata.position[id]));
        if inputs.is_empty() {
            return Ok(None);
        }
        pending.retain(|&index| !inputs.contains(&self.strata.all[index].relations[0]));
        let independent = self.independent(&pending, |id| inputs.contains(&id));
        pending.retain(|index| !independent.contains(index));
        let reads = pending
            .iter()
            .flat_map(|&index| &self.strata.all[index].reads);
        let mut beneath: Vec<_> = reads.chain(wanted).copied().collect();
        beneath.retain(|&id| independent.contains(&self.strata.position[id]));
        self.derive(&beneath)?;

        let stage = self.stager().grow_on_inputs(&inputs, &pending);
        if !(wanted.iter()).all(|&id| self.known(id).is_some() || stage.key_of(id).is_some()) {
            return Ok(None);
        }
        self.supply.prepare(&inputs).map_err(Error::Supply)?;
        Ok(Some(stage))
    }
}
