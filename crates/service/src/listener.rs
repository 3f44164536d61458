//! Where progress is reported to.

use api::Progress;
use std::rc::Rc;

pub(crate) type Listener = Rc<dyn Fn(Progress)>;
