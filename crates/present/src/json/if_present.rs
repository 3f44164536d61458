//! A group of fields that an object has either all of, or none of.

use serde::Serialize;

/// Use it with `#[serde(flatten)]`. In TypeScript, each field of `Group` is optional.
#[derive(Serialize)]
#[serde(transparent)]
pub struct IfPresent<Group>(pub Option<Group>);

#[cfg(feature = "typescript")]
impl<Group: ts_rs::TS + 'static> ts_rs::TS for IfPresent<Group> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        format!("Partial<{}>", Group::name(config))
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }

    fn inline_flattened(config: &ts_rs::Config) -> String {
        Self::name(config)
    }

    fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
        visitor.visit::<Group>();
    }
}
