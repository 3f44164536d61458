//! Recursion on the heap. A browser gives a worker about half a megabyte of call stack, which is
//! room for one recursion as deep as [`crate::limit::DEPTH`] allows, but not for one that starts at
//! the bottom of another or that has large frames. Every such recursion goes through [`descend`].

use smallvec::SmallVec;

/// A recursion no deeper than this allocates nothing.
const INLINE_FRAMES: usize = 16;

/// What a frame of the recursion does next.
pub enum Continuation<Frame, Answer> {
    /// It waits until this inner frame has its answer.
    Call(Frame),
    /// It is finished, and gives this answer to the frame that called it.
    Return(Answer),
}

/// Runs `resume` on the innermost frame until `first` returns. It is given the answer to that
/// frame's last call, or `None` if the frame is new.
#[inline(always)]
pub fn descend<Frame, Answer, E>(
    first: Frame,
    mut resume: impl FnMut(&mut Frame, Option<Answer>) -> Result<Continuation<Frame, Answer>, E>,
) -> Result<Answer, E> {
    let mut waiting = SmallVec::<[Frame; INLINE_FRAMES]>::new();
    let mut frame = first;
    let mut last_answer = None;
    loop {
        match resume(&mut frame, last_answer.take())? {
            Continuation::Call(inner) => waiting.push(core::mem::replace(&mut frame, inner)),
            Continuation::Return(answer) => {
                let Some(outer) = waiting.pop() else { return Ok(answer) };
                frame = outer;
                last_answer = Some(answer);
            }
        }
    }
}
