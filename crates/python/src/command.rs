//! The commands, which take their options and give their results as JSON.

use crate::{errors, work};
use commands::{BadCall, Call, Casing, Runner, Step, StepListener, Style};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::ops::ControlFlow;

/// `on_step` gets `done`, `total` and the JSON of each step, and says whether to go on.
#[pyfunction]
pub(crate) fn run(
    py: Python<'_>,
    name: &str,
    text: &str,
    options: &str,
    on_step: Py<PyAny>,
) -> PyResult<String> {
    work::run(py, || {
        let Call { command, settings } =
            Call::new(name, options, Casing::Snake).map_err(exception_of_call)?;
        let mut runner = Runner::new(settings, step_listener(on_step)).on_every_core();
        let watch_signals = work::signal_watcher();
        runner.set_heartbeat(move |_| watch_signals());
        let printed = command.run(text, &mut runner, Style::Json).map_err(|complaint| {
            let text_at_fault = command.text_of(complaint.field, text);
            errors::exception(complaint, &text_at_fault)
        })?;
        Ok(printed.text)
    })
}

/// The text of a Go file, as the command line decodes it.
#[pyfunction]
pub(crate) fn decode_go_file(py: Python<'_>, data: &[u8]) -> PyResult<String> {
    work::run(py, || Ok(commands::decode_go_file(data)))
}

fn step_listener(on_step: Py<PyAny>) -> StepListener {
    Box::new(move |Step { done, total, text }| {
        let reply = Python::attach(|py| on_step.call1(py, (done, total, text))?.is_truthy(py));
        let goes_on = reply.unwrap_or_else(|error| work::raise(error));
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}

fn exception_of_call(fault: BadCall) -> PyErr {
    if matches!(fault, BadCall::UnknownOption { .. }) {
        PyTypeError::new_err(fault.to_string())
    } else {
        PyValueError::new_err(fault.to_string())
    }
}
