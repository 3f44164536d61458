//! Statements about an API that the compiler checks.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::marker::PhantomData;

/// The traits that nearly every type has.
pub trait Data: Clone + Debug + PartialEq + Send + Sync {}
impl<T: Clone + Debug + PartialEq + Send + Sync> Data for T {}

pub trait Serde: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Serde for T {}

/// Keeps a coercion from hiding a change of type.
pub fn type_of<T>(_: &T) -> PhantomData<T> {
    PhantomData
}

/// Each function or constant has this type.
macro_rules! items {
    ($($item:path: $type:ty;)*) => {
        $(const _: $type = $item;)*
    };
}

macro_rules! implements {
    ($type:ty: $($bounds:tt)*) => {
        const _: fn() = {
            fn holds<T: $($bounds)*>() {}
            holds::<$type>
        };
    };
}

/// The struct has these fields, and may gain others.
macro_rules! fields {
    ($struct:ty { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn($struct) = |it| {
            $(let _: std::marker::PhantomData<$type> = crate::checks::type_of(&it.$field);)*
        };
    };
}

/// The struct has just these fields, so a literal can build it.
macro_rules! all_fields {
    ($struct:ident $(<$parameter:ty>)? { $($field:ident: $type:ty),* $(,)? }) => {
        fields!($struct $(<$parameter>)? { $($field: $type),* });
        const _: fn($($type),*) -> $struct $(<$parameter>)? = |$($field),*| $struct { $($field),* };
    };
}

/// The enum has these variants, and may gain others.
macro_rules! variants {
    ($enum:ident { $($variant:ident $(($($tuple:tt)*))? $({$($named:tt)*})?),* $(,)? }) => {
        $(variants!($enum::$variant $(($($tuple)*))? $({$($named)*})?);)*
    };
    ($enum:ident::$variant:ident) => {
        const _: $enum = $enum::$variant;
    };
    ($enum:ident::$variant:ident($($type:ty),*)) => {
        const _: fn($($type),*) -> $enum = $enum::$variant;
    };
    ($enum:ident::$variant:ident { $($field:ident: $type:ty),* }) => {
        const _: fn($($type),*) -> $enum = |$($field),*| $enum::$variant { $($field),* };
    };
}

/// The enum has just these variants, so a match needs no wildcard.
macro_rules! all_variants {
    ($enum:ident { $($variant:ident $(($($type:ty),*))?),* $(,)? }) => {
        variants!($enum { $($variant $(($($type),*))?),* });
        const _: fn($enum) = |it| match it {
            $($enum::$variant { .. } => {})*
        };
    };
}
