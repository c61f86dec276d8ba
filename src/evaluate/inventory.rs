//! The roles that each frame offers.

use foldhash::HashMap;

use crate::framenet::{CoreType, Release};

#[derive(Clone, Debug)]
pub struct Role {
    pub name: String,
    /// Core-Unexpressed is not core, in either convention.
    pub is_core: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Inventory(pub HashMap<String, Vec<Role>>);

impl Inventory {
    pub fn of(release: &Release) -> Self {
        let frames = release.frames.iter().map(|frame| {
            let roles = frame.elements.iter().map(|&element| Role {
                name: release[element].name.clone(),
                is_core: release[element].core_type == CoreType::Core,
            });
            (frame.name.clone(), roles.collect())
        });
        Self(frames.collect())
    }

    /// What a label counts for. In an unknown frame each counts in full, as in Open-SESAME.
    pub fn weight(&self, frame: &str, element: &str) -> f64 {
        let is_core = |role: &Role| role.is_core && role.name == element;
        match self.0.get(frame) {
            Some(roles) if !roles.iter().any(is_core) => 0.5,
            _ => 1.0,
        }
    }
}
