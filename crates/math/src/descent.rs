//! Recursion on the heap. A browser gives a worker about half a megabyte of call stack, which is
//! room for one recursion as deep as [`crate::limit::DEPTH`] allows, but not for one that starts at
//! the bottom of another or that has large frames. Every such recursion goes through [`descend`].

use smallvec::SmallVec;

pub enum Continuation<Frame, Answer> {
    /// Suspends the frame until this one has its answer.
    Call(Frame),
    Return(Answer),
}

/// Runs `resume` on the innermost frame until `first` returns. It is given the answer to that
/// frame's last call, or `None` if the frame is new.
#[inline(always)]
pub fn descend<Frame, Answer, E>(
    first: Frame,
    mut resume: impl FnMut(&mut Frame, Option<Answer>) -> Result<Continuation<Frame, Answer>, E>,
) -> Result<Answer, E> {
    let mut waiting = SmallVec::<[Frame; 16]>::new();
    let (mut frame, mut answer) = (first, None);
    loop {
        match resume(&mut frame, answer.take())? {
            Continuation::Call(inner) => waiting.push(core::mem::replace(&mut frame, inner)),
            Continuation::Return(result) => match waiting.pop() {
                Some(outer) => (frame, answer) = (outer, Some(result)),
                None => return Ok(result),
            },
        }
    }
}
