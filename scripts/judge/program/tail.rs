//! Reads a pipe on a thread of its own, so a program that floods or keeps it blocks nothing.
//!
//! A file would not do for the pipe: a flood of debug prints would fill the disk, and a program
//! that opens `/dev/stdout` twice would lose what it printed first.

use std::io::Read;
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::Duration;

/// The last bytes that came through a pipe.
pub struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    /// Reads `pipe` to its end, keeping at least its last `keep` bytes and at most twice that.
    pub fn follow(mut pipe: impl Read + Send + 'static, keep: usize) -> Self {
        // Room that is never written costs no memory, but growing would leave copies behind.
        let bytes = Arc::new(Mutex::new(Vec::with_capacity(keep)));
        let (shared, (close, closed)) = (Arc::clone(&bytes), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("no holder panics");
                bytes.extend_from_slice(&chunk[..length]);
                if bytes.len() > 2 * keep {
                    *bytes = bytes[bytes.len() - keep..].to_vec();
                }
            }
            close.send(())
        });
        Self { bytes, closed }
    }

    pub fn len(&self) -> usize {
        self.bytes.lock().expect("no holder panics").len()
    }

    /// Waits for the pipe to close, but not for ever: a daemon may have taken it along.
    pub fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(Duration::from_secs(1));
        std::mem::take(&mut self.bytes.lock().expect("no holder panics"))
    }
}
