//! Works through the bytes that wait in the ledger, oldest first. An arrival that crashes its reader holds up no other.
//!
//! After one crash, every arrival that was being read is read again alone. Its reader is told how often it has crashed.

use anyhow::Result;
use firstline_core::{Phrase, SourceId, phrase};

use crate::{
    engine::runtime::{CrashMarker, Panicked, RunningDesk},
    store::{Tx, UnreadArrival},
};

/// After this many crashes, nothing of an arrival is read. A further panic is not its doing.
pub const NOTHING_READ: u32 = 4;
pub const CRASHED: Phrase = phrase!("stored-crashed-reading");

/// Gives `batch` to `read`, which returns the next batch of the source, until there is none.
pub async fn read_all<Reading: Future<Output = Result<Vec<UnreadArrival>>>>(
    running: &RunningDesk,
    source: SourceId,
    mut batch: Vec<UnreadArrival>,
    read: impl Fn(Vec<UnreadArrival>, CrashMarker) -> Reading,
) -> Result<()> {
    while let Some(&UnreadArrival {
        arrival, crashes, ..
    }) = batch.first()
    {
        let _alone = if crashes > 0 {
            Some(running.suspects.turn(false).await)
        } else {
            None
        };
        let arrivals: Vec<_> = batch.iter().map(|original| original.arrival).collect();
        let next = match (crashes > 0)
            .then(|| CrashMarker::of(&running.dir, &format!("reading-{arrival}")))
        {
            None => read(batch, CrashMarker::Absent).await,
            Some(CrashMarker::SawACrash) => Err(Panicked.into()),
            Some(CrashMarker::Absent) => {
                running
                    .ledger
                    .write(move |tx| tx.begin_reading(arrival).map(drop))
                    .await?;
                read(batch, CrashMarker::Absent).await
            }
            Some(marker) => read(batch, marker).await,
        };
        batch = match next {
            Err(error) if error.is::<Panicked>() && crashes <= NOTHING_READ => {
                let blame = move |tx: &mut Tx| {
                    for arrival in arrivals {
                        tx.count_crash(arrival)?;
                    }
                    // The first is now a suspect, which comes alone whatever its size.
                    tx.take_originals(source, 0)
                };
                running.ledger.write(blame).await?
            }
            next => next?,
        };
    }
    Ok(())
}
