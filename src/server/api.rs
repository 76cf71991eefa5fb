//! `POST /api`: runs the engine's requests so that heavy ones cannot crowd out light ones.

use crate::limits::cores;
use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fortyfive_engine::Budget;
use fortyfive_engine::api::{self, ErrorKind, MAX_REQUEST_BYTES, Reply};
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

const ENGINE_TIME: Duration = Duration::from_secs(30);
const QUEUE_TIME: Duration = Duration::from_secs(30);
const BODY_TIME: Duration = Duration::from_secs(10);
/// Parsed JSON can be forty times the size of its text, so bodies above this take turns.
const LARGE_BODY_BYTES: usize = 128 << 10;

pub struct Lanes {
    light: Lane,
    heavy: Lane,
    large_bodies: Lane,
}

impl Lanes {
    pub fn new() -> Self {
        Self {
            light: Lane::new(4, 1024),
            heavy: Lane::new(cores().max(4), 64),
            large_bodies: Lane::new(1, 256),
        }
    }
}

/// Lets some requests run, some more wait, and refuses the rest.
struct Lane {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Lane {
    fn new(running: usize, waiting: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), waiting: Semaphore::new(waiting) }
    }

    async fn enter(&self) -> Result<OwnedSemaphorePermit, Reply> {
        let busy = || Reply::error(ErrorKind::Busy, "the engine is busy; try again shortly");
        let _waiting = self.waiting.try_acquire().map_err(|_| busy())?;
        let turn = timeout(QUEUE_TIME, self.running.clone().acquire_owned()).await;
        turn.ok().and_then(Result::ok).ok_or_else(busy)
    }
}

/// Raises its flag when dropped, which is what happens to a request whose client has gone.
struct AbandonOnDrop(Arc<AtomicBool>);

impl Drop for AbandonOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub async fn respond(State(lanes): State<Arc<Lanes>>, body: Body) -> Response {
    let reply = answer(&lanes, body).await.unwrap_or_else(|refusal| refusal);
    let status = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status, headers, reply.body).into_response()
}

async fn answer(lanes: &Lanes, body: Body) -> Result<Reply, Reply> {
    let (request, large_turn) = read(lanes, body).await?;
    let lane = if api::is_heavy(&request) { &lanes.heavy } else { &lanes.light };
    let turn = lane.enter().await?;
    let abandoned = Arc::new(AtomicBool::new(false));
    let _abandon = AbandonOnDrop(abandoned.clone());
    let job = tokio::task::spawn_blocking(move || {
        // The turns end when the work does, not when the client leaves.
        let _turns = (turn, large_turn);
        let deadline = Instant::now() + ENGINE_TIME;
        let stop = || abandoned.load(Ordering::Relaxed) || Instant::now() > deadline;
        api::respond(&request, &mut Budget::unlimited().stop_when(&stop))
    });
    job.await.map_err(|_| Reply::error(ErrorKind::Internal, "the engine failed on this request"))
}

/// The body's text and, if it is large, its turn.
async fn read(
    lanes: &Lanes,
    mut body: Body,
) -> Result<(String, Option<OwnedSemaphorePermit>), Reply> {
    let bad = |cause| Reply::error(ErrorKind::BadRequest, cause);
    if body.size_hint().lower() > MAX_REQUEST_BYTES as u64 {
        return Err(Reply::too_large());
    }
    let (mut bytes, mut turn) = (Vec::new(), None);
    let mut deadline = Instant::now() + BODY_TIME;
    loop {
        let frame = poll_fn(|context| Pin::new(&mut body).poll_frame(context));
        let frame = tokio::time::timeout_at(deadline.into(), frame).await;
        let Some(frame) = frame.map_err(|_| bad("the request took over 10 seconds to arrive"))?
        else {
            break;
        };
        let frame = frame.map_err(|_| bad("the request was cut short"))?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        if bytes.len() > MAX_REQUEST_BYTES {
            return Err(Reply::too_large());
        }
        if bytes.len() > LARGE_BODY_BYTES && turn.is_none() {
            turn = Some(lanes.large_bodies.enter().await?);
            deadline = Instant::now() + BODY_TIME;
        }
    }
    Ok((String::from_utf8(bytes).map_err(|_| bad("the request is not UTF-8 text"))?, turn))
}
