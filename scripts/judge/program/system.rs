//! Asks the system about a child process, and stops it with all that it has started.

pub use platform::{shell, start_own_group, ProcessTree};

#[cfg(unix)]
#[allow(unsafe_code)]
mod platform {
    use std::ffi::{c_int, c_long, c_ulong, OsStr};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{self, Child, Command, ExitStatus};
    use std::{fs, io};

    const IS_LINUX: bool = cfg!(target_os = "linux");
    const WNOHANG: c_int = 1;
    const SIGKILL: c_int = 9;
    const RLIMIT_STACK: c_int = 3;
    /// Judges allow deep recursion, and Baekjoon tells Node.js that it has 64 MB for it.
    const STACK: c_ulong = 80 << 20;

    /// `struct rusage`: two times of two words each, the peak, and 13 more counters.
    #[repr(C)]
    #[derive(Default)]
    struct Usage {
        times: [c_long; 4],
        peak: c_long,
        counters: [c_long; 13],
        /// Room for a system whose times are wider.
        spare: [c_long; 8],
    }

    extern "C" {
        fn wait4(id: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
        fn kill(id: c_int, signal: c_int) -> c_int;
        fn getrlimit(resource: c_int, limits: *mut [c_ulong; 4]) -> c_int;
        fn setrlimit(resource: c_int, limits: *const [c_ulong; 4]) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    pub fn shell(line: &OsStr) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(line);
        shell
    }

    /// Keeps the terminal's Ctrl-C from a process.
    pub fn start_own_group(command: &mut Command) {
        command.process_group(0);
    }

    /// A program and all that it starts. The process that owns this may have no other children.
    pub struct ProcessTree {
        pub child: Child,
        /// Known once the child has ended. Its id may then be another process's.
        peak: Option<u64>,
    }

    impl ProcessTree {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let mut stack = [0; 4];
            // SAFETY: both calls get room for a `struct rlimit`, whose soft and hard limit are
            // one word each, or two on some 32-bit systems.
            unsafe {
                if getrlimit(RLIMIT_STACK, &mut stack) == 0 && stack[0] < STACK {
                    stack[0] = STACK.min(stack[1]).max(stack[0]);
                    setrlimit(RLIMIT_STACK, &stack);
                }
            }
            // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer. Orphans then become our children.
            #[cfg(target_os = "linux")]
            unsafe {
                prctl(36, 1 as c_ulong);
            }
            let child = command.process_group(0).spawn()?;
            Ok(Self { child, peak: None })
        }

        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.wait(WNOHANG)
        }

        fn wait(&mut self, options: c_int) -> io::Result<Option<ExitStatus>> {
            let (mut status, mut usage) = (0, Usage::default());
            // SAFETY: both pointers are to live values, and `Usage` is no smaller than `rusage`.
            match unsafe { wait4(self.child.id() as c_int, &mut status, options, &mut usage) } {
                -1 => Err(io::Error::last_os_error()),
                0 => Ok(None),
                _ => {
                    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
                    self.peak = Some(usage.peak as u64 * unit);
                    Ok(Some(ExitStatus::from_raw(status)))
                }
            }
        }

        /// The bytes that the largest of the processes holds now, or all of them together if
        /// that is more without the files that they share.
        pub fn memory_in_use(&self) -> Option<u64> {
            let (mut largest, mut together) = (0, 0);
            for id in IS_LINUX.then(descendants)? {
                let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
                let bytes = |field: &str| {
                    let kilobytes = status.split_once(field)?.1.split_whitespace().next()?;
                    Some(kilobytes.parse::<u64>().ok()? << 10)
                };
                largest = largest.max(bytes("VmRSS:").unwrap_or(0));
                together += bytes("RssAnon:").unwrap_or(0);
            }
            Some(largest.max(together))
        }

        /// Stops every process, and returns the child's peak memory in bytes.
        pub fn stop(mut self) -> Option<u64> {
            // Some programs, such as `timeout`, leave the group. They are found by their parents.
            let strays = if IS_LINUX || self.peak.is_none() {
                descendants()
            } else {
                Vec::new()
            };
            for id in strays.into_iter().chain([-(self.child.id() as c_int)]) {
                // SAFETY: `kill` takes no pointer. Each id is of a process or group that we started.
                unsafe { kill(id, SIGKILL) };
            }
            if self.peak.is_none() {
                let _ = self.child.kill();
                let _ = self.wait(0);
            }
            self.peak
        }
    }

    fn descendants() -> Vec<c_int> {
        let (mut found, mut done) = (children(process::id() as c_int), 0);
        while let Some(&parent) = found.get(done) {
            found.extend(children(parent));
            done += 1;
        }
        found
    }

    fn children(parent: c_int) -> Vec<c_int> {
        let ids = if IS_LINUX {
            let threads = fs::read_dir(format!("/proc/{parent}/inputs"))
                .into_iter()
                .flatten();
            let lists = threads
                .flatten()
                .flat_map(|thread| fs::read_to_string(thread.path().join("children")));
            lists.collect()
        } else {
            let pgrep = Command::new("pgrep")
                .args(["-P", &parent.to_string()])
                .output();
            String::from_utf8_lossy(&pgrep.map(|pgrep| pgrep.stdout).unwrap_or_default())
                .into_owned()
        };
        ids.split_whitespace().flat_map(str::parse).collect()
    }
}

#[cfg(windows)]
mod platform {
    use std::ffi::OsStr;
    use std::io;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    pub fn shell(line: &OsStr) -> Command {
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{}\"", line.to_string_lossy()));
        shell
    }

    pub fn start_own_group(command: &mut Command) {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub struct ProcessTree {
        pub child: Child,
    }

    impl ProcessTree {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            command.spawn().map(|child| Self { child })
        }

        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.child.try_wait()
        }

        pub fn memory_in_use(&self) -> Option<u64> {
            None
        }

        pub fn stop(mut self) -> Option<u64> {
            if let Ok(None) = self.child.try_wait() {
                let id = self.child.id().to_string();
                let _ = Command::new("taskkill")
                    .args(["/T", "/F", "/PID", &id])
                    .output();
                let _ = self.child.kill();
            }
            None
        }
    }
}
