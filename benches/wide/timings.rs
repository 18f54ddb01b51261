//! What each job took, beside what it needs.

use std::collections::BTreeMap;
use std::time::Instant;

/// Seconds. An answer within the first seems to come at once, and one within the second does not
/// break a train of thought.
pub const AT_ONCE: f64 = 0.1;
pub const A_MOMENT: f64 = 1.0;

/// For each job and size, the seconds that it took and those that it may take.
#[derive(Default)]
pub struct Timings(BTreeMap<String, Vec<(f64, f64)>>);

impl Timings {
    pub fn add(&mut self, job: &str, need: f64, started: Instant) {
        self.0.entry(job.into()).or_default().push((started.elapsed().as_secs_f64(), need));
    }

    pub fn print(self) {
        let gap =
            |runs: &[(f64, f64)]| runs.iter().map(|(took, need)| took / need).fold(0.0, f64::max);
        let mut rows = Vec::from_iter(self.0);
        rows.sort_by(|(_, a), (_, b)| gap(b).total_cmp(&gap(a)));
        println!("| Worst share of the need | Small | Large | Ten times | Its need | Job |");
        for (job, runs) in rows {
            let times = String::from_iter(runs.iter().map(|(took, _)| format!(" {took:7.3} s |")));
            let need = runs.last().map_or(0.0, |&(_, need)| need);
            println!("| {:5.2} |{times} {need:5.1} s | {job} |", gap(&runs));
        }
    }
}
