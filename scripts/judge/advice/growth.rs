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

/// A forecast needs a run with this many seconds of work, and at least this growth. A JIT that is
/// still warming up shows less.
const CLEAR: (f64, f64) = (0.2, 3.5);

pub struct Growth<'a> {
    /// N and its seconds, for each run that has ended, from small to large.
    pub times: &'a [(usize, f64)],
    pub limit: f64,
    /// The problem's largest N.
    pub largest: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    DoesNotPrune,
    /// With the estimated seconds for the largest N.
    Prunes(f64),
    Unknown,
}

pub struct Finding {
    /// Empty if there are no times.
    pub table: String,
    pub text: String,
    pub speed: Speed,
}

/// The last two runs, without the time to start. In the smaller ones, a JIT is still warming up.
struct Trend {
    n: usize,
    start: f64,
    last: f64,
    factor: f64,
    /// Beside the start of a process, small times can make a steep growth look like a gentle one.
    is_exact: bool,
}

impl Trend {
    fn least_unpruned(&self) -> f64 {
        ((PRUNED.1 + self.n as f64) / 2.0).max(PRUNED.1 + 1.0)
    }

    /// The growth, if the search prunes. A stopped run has shown that it is at least `least`.
    fn pruned_factor(&self, least: f64) -> f64 {
        self.factor.max(least).clamp(PRUNED.0, PRUNED.1)
    }

    fn estimate(&self, factor: f64, larger: usize) -> f64 {
        self.start + self.last * factor.powi((larger - self.n) as i32)
    }

    /// A growth that is a little too steep may be noise, or a search that does not prune.
    fn surely_prunes(&self) -> bool {
        self.is_exact && self.factor <= PRUNED.1 + 0.5
    }
}

impl Growth<'_> {
    /// Before any time limit: a finding, if the largest N will clearly be too slow.
    pub fn forecast(&self) -> Option<Finding> {
        let is_clear =
            |trend: &Trend| trend.is_exact && trend.last >= CLEAR.0 && trend.factor >= CLEAR.1;
        let trend = self
            .trend()
            .filter(|trend| is_clear(trend) && trend.n < self.largest)?;
        if trend.estimate(PRUNED.0, self.largest) < 2.0 * self.limit {
            None
        } else if trend.factor >= trend.least_unpruned() {
            Some(self.does_not_prune(&trend, None))
        } else {
            trend.surely_prunes().then(|| self.prunes(&trend, None))
        }
    }

    /// After a time limit at that N. Nothing, if the times show that slowness is not the cause.
    pub fn after_limit(&self, stopped_at: usize) -> Option<Finding> {
        let unknown = Some(Finding {
            table: self.table(&[]),
            text: "Your program may just be too slow.".to_string(),
            speed: Speed::Unknown,
        });
        let Some(trend) = self.trend().filter(|trend| trend.n < stopped_at) else {
            return unknown;
        };
        // The run that was stopped has grown at least so much. Far more than N times is no growth,
        // but a run that is stuck.
        let least = Some((self.limit - trend.start) / trend.last)
            .filter(|&least| trend.n + 1 == stopped_at && least <= 3.0 * stopped_at as f64)
            .unwrap_or(0.0);
        if trend.factor.max(least) >= trend.least_unpruned() {
            Some(self.does_not_prune(&trend, Some((stopped_at, least))))
        } else if least > PRUNED.1 {
            unknown
        } else if trend.estimate(trend.pruned_factor(least), stopped_at) < self.limit / 2.0 {
            None // a search that grew like this would have ended, so something else is wrong
        } else if trend.surely_prunes() {
            Some(self.prunes(&trend, Some((stopped_at, least))))
        } else {
            unknown
        }
    }

    fn trend(&self) -> Option<Trend> {
        let [.., (before, earlier), (n, last)] = *self.times else {
            return None;
        };
        let (start, noise) = self.start_and_noise();
        let (earlier, last) = (earlier - start, last - start);
        (before + 1 == n && last >= noise).then_some(Trend {
            n,
            start,
            last,
            factor: last / earlier.max(noise),
            is_exact: earlier >= noise.max(2.0 * start),
        })
    }

    /// `stopped` has the N of a stopped run, and the growth that it shows.
    fn does_not_prune(&self, trend: &Trend, stopped: Option<(usize, f64)>) -> Finding {
        let (next, least) = stopped.unwrap_or((trend.n + 1, 0.0));
        let growth = |larger: usize| trend.factor.max(least) * larger as f64 / trend.n as f64;
        let work = trend.last * (trend.n + 1..=next).map(growth).product::<f64>();
        let factor = match least > trend.factor {
            true => format!("at least {}", least.floor()),
            false => format!("about {:.0}", trend.factor),
        };
        Finding {
            table: self.table(&[(next, (trend.start + work).max(stopped.map_or(0.0, |_| self.limit)))]),
            text: format!(
                "Each time N grows by 1, your program takes {factor} times longer. For a good search, it is about 6 times.\n\
                 Maybe it does not prune. Go back as soon as two queens attack, and do not wait until the board is full.\n\
                 Or maybe it tries the same queens in every order. Put one queen in each row, and fill the rows in order."
            ),
            speed: Speed::DoesNotPrune,
        }
    }

    fn prunes(&self, trend: &Trend, stopped: Option<(usize, f64)>) -> Finding {
        let (next, least) = stopped.unwrap_or((trend.n + 1, 0.0));
        let factor = trend.pruned_factor(least);
        let estimate = |n: usize| {
            trend
                .estimate(factor, n)
                .max(stopped.map_or(0.0, |_| self.limit))
        };
        let largest = self.largest.max(next);
        let how_much = match estimate(largest) / self.limit {
            needed if needed < 1.5 => "a little".to_string(),
            needed => format!("about {} times", rounded(needed.round())),
        };
        Finding {
            table: self.table(&Vec::from_iter((next..=largest).map(|n| (n, estimate(n))))),
            text: format!(
                "Your program is correct so far, but {how_much} too slow for N = {largest}."
            ),
            speed: Speed::Prunes(estimate(largest)),
        }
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
        if self.times.is_empty() {
            return String::new();
        }
        let measured = &self.times[self.times.len().saturating_sub(COLUMNS)..];
        let measured = measured.iter().map(|&(n, seconds)| (n, rounded(seconds)));
        let about = |&(n, seconds): &(usize, f64)| (n, format!("about {}", rounded(seconds)));
        let (mut sizes, mut times) = ("N          ".to_string(), "seconds    ".to_string());
        for (n, seconds) in measured.chain(estimates.iter().map(about)) {
            let width = seconds.len().max(4) + 3;
            sizes += &format!("{n:<width$}");
            times += &format!("{seconds:<width$}");
        }
        format!("{}\n{}\n", sizes.trim_end(), times.trim_end())
    }
}

/// To two significant digits.
fn rounded(number: f64) -> String {
    format!("{number:.1e}")
        .parse::<f64>()
        .unwrap_or(number)
        .to_string()
}
