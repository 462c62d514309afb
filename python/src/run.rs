//! A job in progress, as a Python iterator over its events.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use omino::ask::{Context, Format, Picture};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::event::{Event, json, problem};
use crate::host::{Caller, control};
use crate::jobs;
use crate::worker::{Worker, receive};

/// How many events a job may be ahead of its reader.
const AHEAD: usize = 32;
/// How often a wait looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(20);

/// Gives `(kind, content)` for each event. Dropping it stops the job.
#[pyclass(module = "omino._core")]
pub struct Run {
    /// The lock is never taken. It only shows that the class may be shared between threads.
    events: Mutex<Receiver<Event>>,
    /// `None` after the last event.
    worker: Option<Worker>,
    abandoned: Arc<AtomicBool>,
}

#[pymethods]
impl Run {
    #[new]
    fn new(
        job: &str,
        request: &str,
        paths: Vec<Option<PathBuf>>,
        format: Option<&str>,
        threads: Option<usize>,
        memory: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        let (work, picture) = (jobs::prepare(job, request, paths)?, picture(format)?);
        let (sender, events) = sync_channel(AHEAD);
        let abandoned = Arc::<AtomicBool>::default();
        let control = control(threads, memory, timeout, abandoned.clone());
        let caller = Arc::new(Caller { events: sender });
        let worker = Worker::start(Box::new(move || {
            let mut context = Context::new(control.clone(), caller.clone());
            context.picture = picture;
            let verdict = work(&mut context, &caller).and_then(|verdict| {
                context.picture.render(&control)?.map(|bytes| caller.tell(Event::Picture(bytes)));
                Ok(Event::Verdict(json(&verdict)))
            });
            caller.tell(verdict.unwrap_or_else(|error| Event::Problem(problem(&error))));
        }))?;
        Ok(Self { events: events.into(), worker: Some(worker), abandoned })
    }

    fn __iter__(run: PyRef<Self>) -> PyRef<Self> {
        run
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<(&'static str, Py<PyAny>)>> {
        if self.worker.is_none() {
            return Ok(None);
        }
        let event = self.wait(py)?;
        if let Event::Verdict(_) | Event::Problem(_) = event {
            self.worker.take().into_iter().for_each(Worker::rest);
        }
        let (kind, json) = match event {
            Event::Picture(bytes) => return Ok(Some(("picture", bytes.into_py_any(py)?))),
            Event::Item(json) => ("item", json),
            Event::Note(json) => ("note", json),
            Event::Fault(json) => ("fault", json),
            Event::Summary(json) => ("summary", json),
            Event::Verdict(json) => ("verdict", json),
            Event::Problem(json) => ("problem", json),
        };
        Ok(Some((kind, json.into_py_any(py)?)))
    }
}

impl Run {
    /// The next event. Other Python threads run meanwhile, and so do the handlers of signals.
    fn wait(&mut self, py: Python) -> PyResult<Event> {
        let events = self.events.get_mut().expect("a lock that is never taken");
        if let Ok(event) = events.try_recv() {
            return Ok(event);
        }
        loop {
            let events = &mut *events;
            match py.detach(move || receive(events, PATIENCE)) {
                Ok(event) => return Ok(event),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("omino failed: this is a bug in it"));
                }
            }
            if !self.worker.as_ref().is_some_and(Worker::is_alive) {
                return Err(PyRuntimeError::new_err("a search cannot go on in a forked process"));
            }
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.abandoned.store(true, Relaxed);
    }
}

fn picture(format: Option<&str>) -> PyResult<Picture> {
    match format {
        None => Ok(Picture::default()),
        Some("svg") => Ok(Picture::new(Format::Svg)),
        Some("png") => Ok(Picture::new(Format::Png)),
        Some("gif") => Ok(Picture::new(Format::Gif)),
        Some(_) => Err(PyValueError::new_err("a picture's name ends in .svg, .png or .gif")),
    }
}
