//! The arrays in a file of Thinc, spaCy's library of layers.

use std::collections::HashMap;

use serde::Deserialize;
use serde_bytes::ByteBuf;

use crate::error::Cause;

/// Two parallel lists, with an entry for each layer.
#[derive(Deserialize)]
pub struct Weights {
    nodes: Vec<Node>,
    params: Vec<HashMap<String, Option<Array>>>,
}

#[derive(Deserialize)]
struct Node {
    name: String,
}

#[derive(Deserialize)]
struct Array {
    #[serde(rename = "type")]
    number_type: String,
    shape: Vec<usize>,
    data: ByteBuf,
}

impl Weights {
    /// The array `name` of the `nth` layer that is called `layer`, which must have this shape.
    pub fn array(
        &self,
        layer: &str,
        nth: usize,
        name: &str,
        shape: &[usize],
    ) -> Result<Vec<f32>, Cause> {
        let array = (self.nodes.iter().zip(&self.params))
            .filter(|(node, _)| node.name == layer)
            .nth(nth)
            .and_then(|(_, arrays)| arrays.get(name)?.as_ref())
            .filter(|array| {
                array.number_type == "<f4"
                    && array.shape == shape
                    && array.data.len() == size_of::<f32>() * shape.iter().product::<usize>()
            })
            .ok_or_else(|| format!("{layer} layer {nth} has no array {name} of shape {shape:?}"))?;
        let (numbers, _) = array.data.as_chunks();
        Ok(numbers.iter().copied().map(f32::from_le_bytes).collect())
    }
}
