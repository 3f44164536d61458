//! What surrounds the views: the header, the banners and the dialog. Nothing else imports it.

mod banners;
mod dialog;
mod header;
mod later;
mod lesson;
mod page;

pub use page::page;
