//! Where the input is just N: what the times of the smaller N say of a time limit.
//!
//! From one N to the next, a search that prunes grows 5 to 6.5 times, and one that does not at
//! least N times.

/// A pruned search's growth is taken to be in this range, whatever noise says.
const PRUNED: (f64, f64) = (5.3, 6.5);
/// Up to this N, a run is little more than the start of its process.
const TRIVIAL_N: usize = 6;
/// How many of the measured times are shown.
const COLUMNS: usize = 4;

pub struct Growth<'a> {
    /// N and its seconds, for each run that has ended, from small to large.
    pub times: &'a [(usize, f64)],
    pub stopped_at: usize,
    pub limit: f64,
    /// The problem's largest N.
    pub largest: usize,
    /// What to read next, if the search does not prune and if it does.
    pub how_to_prune: &'a str,
    pub how_to_speed_up: &'a str,
}

impl Growth<'_> {
    /// A table and a hint, or nothing if the times show that slowness is not the cause.
    pub fn advice(&self) -> Option<String> {
        let table = if self.times.is_empty() {
            String::new()
        } else {
            self.table(&[]) + "\n"
        };
        let unknown = Some(format!(
            "{table}hint: it may just be slow.\n      {}",
            self.how_to_speed_up
        ));
        let [.., (before, earlier), (n, last)] = *self.times else {
            return unknown;
        };
        let (start, noise) = self.start_and_noise();
        let (earlier, last) = (earlier - start, last - start);
        if before + 1 != n || n >= self.stopped_at || last < noise {
            return unknown;
        }
        // Only the last two count: in the smaller ones, a JIT is still warming up.
        let measured = last / earlier.max(noise);
        // The run that was stopped has grown at least so much. Far more than N times is no growth,
        // but a run that is stuck.
        let least = Some((self.limit - start) / last)
            .filter(|&least| n + 1 == self.stopped_at && least <= 3.0 * self.stopped_at as f64)
            .unwrap_or(0.0);
        let factor = measured.max(least);
        let least_unpruned = ((PRUNED.1 + n as f64) / 2.0).max(PRUNED.1 + 1.0);
        if factor >= least_unpruned {
            let growth = |larger: usize| factor * larger as f64 / n as f64;
            let estimate = last * (n + 1..=self.stopped_at).map(growth).product::<f64>();
            let table = self.table(&[(self.stopped_at, start + estimate)]);
            let factor = match least > measured {
                true => format!("at least {}", least.floor()),
                false => format!("{measured:.0}"),
            };
            return Some(format!(
                "{table}\nhint: it grows {factor} times with each N, so it does not prune. Leave a board as soon as\n      \
                 two queens attack, and not when it is full.\n      {}", self.how_to_prune
            ));
        }

        if least > PRUNED.1 {
            return unknown;
        }
        let factor = factor.clamp(PRUNED.0, PRUNED.1);
        let estimate = |larger: usize| start + last * factor.powi((larger - n) as i32);
        // A search that grew like this would have ended, so something else is wrong.
        if estimate(self.stopped_at) < self.limit / 2.0 {
            return None;
        }
        // Beside the start of a process, small times can make a steep growth look like this one.
        // So can noise, where it is already a little steeper.
        if earlier < noise.max(2.0 * start) || measured > PRUNED.1 + 0.5 {
            return unknown;
        }
        let larger = self.stopped_at..=self.largest.max(self.stopped_at);
        let estimates: Vec<_> = larger.map(|n| (n, estimate(n).max(self.limit))).collect();
        let needed = estimates.last()?.1 / self.limit;
        let how_much = match needed < 1.5 {
            true => "a little".to_string(),
            false => format!("{} times", rounded(needed.round())),
        };
        Some(format!(
            "{}\nhint: it grows {factor:.0} times with each N, so it prunes, but it must get {how_much} faster.\n      {}",
            self.table(&estimates),
            self.how_to_speed_up
        ))
    }

    /// The seconds that a run takes to start, and the least work that stands out from them.
    fn start_and_noise(&self) -> (f64, f64) {
        let trivial = self.times.iter().filter(|time| time.0 <= TRIVIAL_N);
        let mut seconds: Vec<f64> = trivial.map(|time| time.1).collect();
        seconds.sort_by(f64::total_cmp);
        let median = seconds.get(seconds.len().saturating_sub(1) / 2);
        let start = median.copied().unwrap_or(0.0);
        (start, (start / 4.0).max(0.005))
    }

    fn table(&self, estimates: &[(usize, f64)]) -> String {
        let measured = &self.times[self.times.len().saturating_sub(COLUMNS)..];
        let measured = measured.iter().map(|&(n, seconds)| (n, rounded(seconds)));
        let about = |&(n, seconds): &(usize, f64)| {
            (n, format!("about {}", rounded(seconds.max(self.limit))))
        };
        let (mut sizes, mut times) = ("N          ".to_string(), "seconds    ".to_string());
        for (n, seconds) in measured.chain(estimates.iter().map(about)) {
            let width = seconds.len().max(4) + 3;
            sizes += &format!("{n:<width$}");
            times += &format!("{seconds:<width$}");
        }
        format!("{}\n{}", sizes.trim_end(), times.trim_end())
    }
}

/// To two significant digits.
fn rounded(number: f64) -> String {
    format!("{number:.1e}")
        .parse::<f64>()
        .unwrap_or(number)
        .to_string()
}
