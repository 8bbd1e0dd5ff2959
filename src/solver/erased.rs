//! A value of any type that can still be compared and hashed.

use rustc_hash::FxBuildHasher;
use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

pub trait AnyEq: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Eq + Send + Sync> AnyEq for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

pub fn fingerprint<T: Hash + 'static>(value: &T) -> u64 {
    FxBuildHasher.hash_one((TypeId::of::<T>(), value))
}

#[derive(Clone, Debug)]
pub struct Erased {
    value: Arc<dyn AnyEq>,
    fingerprint: u64,
}

impl Erased {
    pub fn new<T: AnyEq + Hash>(value: T) -> Self {
        Self { fingerprint: fingerprint(&value), value: Arc::new(value) }
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.value as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && (*self.value).equals(&*other.value)
    }
}

impl Eq for Erased {}

impl Hash for Erased {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint);
    }
}
